;;; procura-retrocesso-grau: of the variables with the highest degree, it takes the last.

(defun highest-degree (p)
  (first-with-least (lambda (variable) (- (degree p variable)))
                    (reverse (psr-variaveis-nao-atribuidas p))))
