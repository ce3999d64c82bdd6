;;; resultado: losing, scoring, bombs and doubling, JOG-5, JOG-6 and ESP-5.

(case losing-move-wins-nothing :clause jog-5
  :says "A move that fills rows but reaches row 17 wins nothing."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'i 't) :pecas-colocadas nil
                       :tabuleiro (board 3 "#########." 14 ".#########")))
  (setf next (resultado e (cons 9 peca-i0)))
  (expect (tabuleiro-topo-preenchido-p (estado-tabuleiro next)) t)
  (expect (estado-pontos next) 100))

(case row-16-does-not-lose :clause jog-5
  :says "A shape that stops at row 16 does not lose the game."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board 15 "#.........")))
  (setf next (resultado e (cons 0 peca-o0)))
  (expect (tabuleiro-topo-preenchido-p (estado-tabuleiro next)) nil))

(case four-rows-score-800 :clause jog-6
  :says "Rows score as in the ordinary season."
  (setf e (make-estado :pontos 5 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (board 4 "#########.")))
  (setf next (resultado e (cons 9 peca-i0)))
  (expect (rows (estado-tabuleiro next)) nil)
  (expect (estado-pontos next) 805))

(case u-removes-three-rows :clause jog-6
  :says "A u can remove three rows, for 500 points."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'u) :pecas-colocadas nil
                       :tabuleiro (board "...#######" 2 ".#.#######")))
  (setf next (resultado e (cons 0 peca-u2)))
  (expect (rows (estado-tabuleiro next)) nil)
  (expect (estado-pontos next) 500))

(case bomb-explodes-where-it-lands :clause esp-5
  :says "A bomb explodes where it lands, and its points are added."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'bomba) :pecas-colocadas nil
                       :tabuleiro (board 2 "###.......")))
  (setf next (resultado e (cons 1 peca-bomba)))
  (expect (rows (estado-tabuleiro next)) ("###......."))
  (expect (estado-pontos next) 140))

(case bomb-removes-no-row :clause esp-5
  :says "A bomb that completes a row explodes, and the row stays."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'bomba) :pecas-colocadas nil
                       :tabuleiro (board "#########.")))
  (setf next (resultado e (cons 9 peca-bomba)))
  (expect (rows (estado-tabuleiro next)) ("########.."))
  (expect (estado-pontos next) 10))

(case bomb-in-row-17-loses :clause esp-5
  :says "A bomb that lands in row 17 loses the game, and does not explode."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'bomba) :pecas-colocadas nil
                       :tabuleiro (board 17 "#.........")))
  (setf next (resultado e (cons 0 peca-bomba)))
  (expect (tabuleiro-topo-preenchido-p (estado-tabuleiro next)) t)
  (expect (estado-pontos next) 0))

(case second-move-doubles :clause esp-5
  :says "After the second move, row 0 is doubled."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas (list 'l)
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 0 peca-o0)))
  (expect (rows (estado-tabuleiro next)) (3 "##........")))

(case third-move-does-not-double :clause esp-5
  :says "After the third move, no row is doubled."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o 't) :pecas-colocadas (list 'l 's)
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 0 peca-o0)))
  (expect (rows (estado-tabuleiro next)) ("##........" "##........")))

(case doubling-follows-removal :clause esp-5
  :says "The row that is doubled is the lowest one left once full rows are gone."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas (list 'l 's 'z)
                       :tabuleiro (board "########..")))
  (setf next (resultado e (cons 8 peca-o0)))
  (expect (rows (estado-tabuleiro next)) ("........##" "........##"))
  (expect (estado-pontos next) 100))

(case doubling-follows-the-bomb :clause esp-5
  :says "A bottom row that the bomb has emptied is not doubled."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'bomba) :pecas-colocadas (list 'l)
                       :tabuleiro (board "#........." ".........." ".........." ".......#..")))
  (setf next (resultado e (cons 8 peca-bomba)))
  (expect (rows (estado-tabuleiro next)) ("#........." 3 ".........."))
  (expect (estado-pontos next) 10))

(case doubling-can-lose :clause esp-5
  :says "A doubling that reaches row 17 loses the game, and the points of the move stay."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'bomba 'o) :pecas-colocadas (list 'l)
                       :tabuleiro (board 17 "#.........")))
  (setf next (resultado e (cons 9 peca-bomba)))
  (expect (tabuleiro-topo-preenchido-p (estado-tabuleiro next)) t)
  (expect (estado-pontos next) 5))
