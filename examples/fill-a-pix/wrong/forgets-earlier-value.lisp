;;; psr-atribuicao-consistente-p: it leaves the variable unassigned, even if it had a value.

(defun psr-atribuicao-consistente-p (p variable value)
  (psr-adiciona-atribuicao! p variable value)
  (multiple-value-prog1 (psr-variavel-consistente-p p variable)
    (psr-remove-atribuicao! p variable)))
