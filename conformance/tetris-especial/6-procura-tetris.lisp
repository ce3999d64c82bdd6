;;; The two searches on the special season's game: PRO-3 and PRO-4.

(case pp-finds-the-only-safe-move :clause pro-3
  :says "The search passes over the moves that lose."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'bomba) :pecas-colocadas nil
                       :tabuleiro (board 17 "###.######")))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (expect (moves (procura-pp p)) ((3 "#"))))

(case a-star-aims-a-bomb :clause pro-4
  :says "With qualidade, the search drops the bomb where it empties most."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'bomba) :pecas-colocadas nil
                       :tabuleiro (board 2 "###.......")))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (expect (moves (procura-A* p (constantly 0))) ((1 "#"))))
