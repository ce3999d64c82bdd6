;;; The two searches on Tetris: PRO-3 and PRO-4.

;;; procura-pp. Where several last moves end the game, that move is not compared.

(case pp-finds-the-only-safe-move :clause pro-3
  :says "The search passes over the moves that lose."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board 16 "###..#####")))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (expect (moves (procura-pp p)) ((3 "##/##"))))

(case pp-plays-last-orientation :clause pro-3
  :says "Each piece goes in its last orientation, as far right as it fits."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i 'l 't 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (setf plan (moves (procura-pp p)))
  (expect (length plan) 4)
  (expect (subseq plan 0 3) ((6 "####") (7 "###/..#") (8 ".#/##/.#"))))

(case pp-moves-left-as-columns-fill :clause pro-3
  :says "When the right side is too high, the search moves left."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o 'o 'o 'o 'o) :pecas-colocadas nil
                       :tabuleiro (board 12 "......####")))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (setf plan (moves (procura-pp p)))
  (expect (length plan) 5)
  (expect (subseq plan 0 4) ((8 "##/##") (8 "##/##") (6 "##/##") (6 "##/##"))))

;;; procura-A*

(case a-star-with-quality :clause pro-4
  :says "With qualidade and no points in sight, the ties lead to the last actions."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o 'o) :pecas-colocadas nil
                       :tabuleiro (board "....######"
                                         "....######")))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (expect (moves (procura-A* p (lambda (state) (declare (ignore state)) 0)))
          ((8 "##/##") (8 "##/##"))))

(case a-star-with-opportunity-cost :clause pro-4
  :says "With custo-oportunidade, the search finds the two moves that score."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o 'o) :pecas-colocadas nil
                       :tabuleiro (board "....######"
                                         "....######")))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'custo-oportunidade))
  (expect (moves (procura-A* p (lambda (state) (declare (ignore state)) 0)))
          ((2 "##/##") (0 "##/##"))))

(case a-star-scores-then-survives :clause pro-4
  :says "On a high stack, the search takes the points and then the last move that does not lose."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 't 'l) :pecas-colocadas nil
                       :tabuleiro (board 15 "#########.")))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (expect (moves (procura-A* p (lambda (state) (declare (ignore state)) 0)))
          ((8 ".#/##/.#") (6 "###/..#"))))

(case a-star-picks-among-equal-plans :clause pro-4
  :says "Of several best plans, the one whose last node was added last is returned."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o 'l) :pecas-colocadas nil
                       :tabuleiro (board 15 "#########.")))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'custo-oportunidade))
  (expect (moves (procura-A* p (lambda (state) (declare (ignore state)) 0)))
          ((0 "##/##") (8 ".#/.#/##"))))
