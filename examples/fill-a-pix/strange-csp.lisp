;;; Constraints and CSPs that no submission would guess, for ABS-1. Code that looks inside its own
;;; representation fails on these. Code that keeps to the statement cannot tell the difference.

(defvar *return-the-csp* nil "Whether the ! functions return the CSP, or what they stored.")
(defvar *narrow-when-assigned* nil "Whether an assigned variable's domain is its value alone.")

(defstruct law scope judge)
(defstruct world names laws facts)

(defun cria-restricao (variables predicate)
  (make-law :scope (coerce variables 'vector) :judge predicate))

(defun restricao-variaveis (law)
  (coerce (law-scope law) 'list))

(defun restricao-funcao-validacao (law)
  (law-judge law))

(defun fact (p variable key)
  (getf (gethash variable (world-facts p)) key))

(defun record (p variable key value)
  (setf (getf (gethash variable (world-facts p)) key) value)
  (if *return-the-csp* p value))

(defun laws-on (variable laws)
  (loop for law in laws when (find variable (law-scope law) :test #'equal) collect law))

(defun cria-psr (variables domains laws)
  (let ((p (make-world :names (coerce variables 'vector)
                       :laws (copy-list laws)
                       :facts (make-hash-table :test #'equal))))
    (loop for variable in variables
          for domain in domains
          do (record p variable :domain (copy-list domain))
             (record p variable :laws (laws-on variable laws)))
    p))

(defun psr-adiciona-atribuicao! (p variable value)
  (record p variable :value value))

(defun psr-remove-atribuicao! (p variable)
  (record p variable :value nil))

(defun psr-altera-dominio! (p variable domain)
  (record p variable :domain (copy-list domain)))

(defun psr-variaveis-todas (p)
  (coerce (world-names p) 'list))

(defun psr-variavel-valor (p variable)
  (fact p variable :value))

(defun psr-variavel-dominio (p variable)
  (if (and *narrow-when-assigned* (fact p variable :value))
      (list (fact p variable :value))
      (copy-list (fact p variable :domain))))

(defun psr-variavel-restricoes (p variable)
  (copy-list (fact p variable :laws)))

(defun psr-atribuicoes (p)
  (loop for variable across (world-names p)
        when (fact p variable :value) collect (cons variable (fact p variable :value))))

(defun psr-variaveis-nao-atribuidas (p)
  (loop for variable across (world-names p) unless (fact p variable :value) collect variable))

(defun psr-completo-p (p)
  (loop for variable across (world-names p) always (fact p variable :value)))

(defun try-laws (p laws &rest suppositions)
  "Tests LAWS while each (variable . value) of SUPPOSITIONS holds."
  (flet ((assign (pairs)
           (loop for (variable . value) in pairs do (record p variable :value value))))
    (let ((earlier (loop for (variable) in suppositions
                         collect (cons variable (fact p variable :value)))))
      (assign suppositions)
      (let ((broken (position-if-not (lambda (law) (funcall (law-judge law) p)) laws)))
        (assign earlier)
        (values (not broken) (if broken (1+ broken) (length laws)))))))

(defun psr-consistente-p (p)
  (try-laws p (world-laws p)))

(defun psr-variavel-consistente-p (p variable)
  (try-laws p (fact p variable :laws)))

(defun psr-atribuicao-consistente-p (p variable value)
  (try-laws p (fact p variable :laws) (cons variable value)))

(defun psr-atribuicoes-consistentes-arco-p (p x a y b)
  (try-laws p (laws-on y (fact p x :laws)) (cons x a) (cons y b)))
