;;; The support file of the special season. These cases carry no marks.

(case new-shapes :clause utl-1 :says "The support file has the shapes of the new pieces."
  (expect (mapcar #'shape-text (list peca-u0 peca-u1 peca-u2 peca-u3 peca-bomba))
          ("###/#.#/#.#" "###/#../###" "#.#/#.#/###" "###/..#/###" "#")))

(case replay-by-the-new-rules :clause utl-3 :says "A plan is replayed with its bombs and doublings."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o 'o 'bomba) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (executa-jogadas e (list (cons 0 peca-o0) (cons 3 peca-o0) (cons 2 peca-bomba)) nil) 80))
