;;; procura-retrocesso-grau: it reads a slot of the CSP, which breaks ABS-1.

(defun highest-degree (p)
  (first-with-least (lambda (variable) (- (degree p variable)))
                    (remove-if (lambda (variable) (psr-variavel-valor p variable))
                               (csp-variables p))))
