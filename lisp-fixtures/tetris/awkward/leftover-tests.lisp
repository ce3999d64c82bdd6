;;; Correct, but it tests itself as it loads, and each test ends badly.

(print (accoes (make-estado :pecas-por-colocar '(o) :tabuleiro (cria-tabuleiro))))
(no-such-function 1)
(load "C:\\Users\\grupo\\testes.lisp")
(read-line)
(break)
(labels ((deeper (n) (1+ (deeper n)))) (deeper 0))
(no-such-package::test)
(loop)
(quit)

(defun qualidade (state)
  (- (estado-pontos state)))
