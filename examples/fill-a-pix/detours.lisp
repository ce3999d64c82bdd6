;;; Correct CSP functions, written through a submission's other ones. Each can replace a faulty
;;; namesake alone, whatever the representation.

(defun psr-atribuicoes (p)
  (loop for variable in (psr-variaveis-todas p)
        for value = (psr-variavel-valor p variable)
        when value collect (cons variable value)))

(defun psr-variaveis-nao-atribuidas (p)
  (remove-if (lambda (variable) (psr-variavel-valor p variable)) (psr-variaveis-todas p)))

(defun psr-completo-p (p)
  (loop for variable in (psr-variaveis-todas p) always (psr-variavel-valor p variable)))

(defun test-in-order (p constraints)
  (loop for constraint in constraints
        for tests from 1
        unless (funcall (restricao-funcao-validacao constraint) p) return (values nil tests)
        finally (return (values t (length constraints)))))

(defun test-supposing (p constraints &optional variable value &rest others)
  (if variable
      (let ((earlier (psr-variavel-valor p variable)))
        (psr-adiciona-atribuicao! p variable value)
        (multiple-value-prog1 (apply #'test-supposing p constraints others)
          (if earlier
              (psr-adiciona-atribuicao! p variable earlier)
              (psr-remove-atribuicao! p variable))))
      (test-in-order p constraints)))

(defun psr-variavel-consistente-p (p variable)
  (test-in-order p (psr-variavel-restricoes p variable)))

(defun psr-atribuicao-consistente-p (p variable value)
  (test-supposing p (psr-variavel-restricoes p variable) variable value))

(defun psr-atribuicoes-consistentes-arco-p (p x a y b)
  (flet ((on-y-p (constraint) (member y (restricao-variaveis constraint) :test #'equal)))
    (test-supposing p (remove-if-not #'on-y-p (psr-variavel-restricoes p x)) x a y b)))
