;;; resultado: losing the game, and removing rows for points, JOG-5 and JOG-6.

;;; Losing. The other cells of a lost board are left open (OPEN-5).

(case reaching-row-17-loses :clause jog-5
  :says "A shape that reaches row 17 stays there, and the points stay as they were."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'o 't) :pecas-colocadas (list 'l)
                       :tabuleiro (board 16 "#.........")))
  (setf next (resultado e (cons 0 peca-o0)))
  (expect (tabuleiro-topo-preenchido-p (estado-tabuleiro next)) t)
  (expect (estado-pontos next) 100))

(case cells-above-the-board-are-dropped :clause jog-5
  :says "A shape that sticks out above row 17 loses the game, and is no error."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'l)
                       :tabuleiro (board 17 ".........#")))
  (setf next (resultado e (cons 9 peca-i0)))
  (expect (tabuleiro-topo-preenchido-p (estado-tabuleiro next)) t)
  (expect (estado-pontos next) 100))

(case losing-move-wins-nothing :clause jog-5
  :says "A move that fills rows but reaches row 17 removes none and wins nothing."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'l)
                       :tabuleiro (board  3 "#########."
                                         14 ".#########")))
  (setf next (resultado e (cons 9 peca-i0)))
  (expect (tabuleiro-topo-preenchido-p (estado-tabuleiro next)) t)
  (expect (estado-pontos next) 100))

(case full-row-does-not-save-the-game :clause jog-5
  :says "The game is lost even when removing a row would have emptied row 17."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'o 't) :pecas-colocadas (list 'l)
                       :tabuleiro (board    "..########"
                                         16 "#.########")))
  (setf next (resultado e (cons 0 peca-o0)))
  (expect (tabuleiro-topo-preenchido-p (estado-tabuleiro next)) t)
  (expect (estado-pontos next) 100))

(case row-16-does-not-lose :clause jog-5
  :says "A shape that stops at row 16 does not lose the game."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i 't) :pecas-colocadas nil
                       :tabuleiro (board 13 "#.........")))
  (setf next (resultado e (cons 0 peca-i0)))
  (expect (rows (estado-tabuleiro next)) (17 "#.........")))

;;; Removing rows

(case no-row-no-points :clause jog-6
  :says "A move that fills no row keeps the points as they were."
  (setf e (make-estado :pontos 300 :pecas-por-colocar (list 'i) :pecas-colocadas (list 'o)
                       :tabuleiro (board "#####.....")))
  (setf next (resultado e (cons 5 peca-i1)))
  (expect (rows (estado-tabuleiro next)) ("#########."))
  (expect (estado-pontos next) 300))

(case one-row-scores-100 :clause jog-6
  :says "One full row is removed and scores 100."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (board "######....")))
  (setf next (resultado e (cons 6 peca-i1)))
  (expect (rows (estado-tabuleiro next)) nil)
  (expect (estado-pontos next) 100))

(case two-rows-score-300 :clause jog-6
  :says "Two full rows are removed and score 300."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board "####..####"
                                         "####..####")))
  (setf next (resultado e (cons 4 peca-o0)))
  (expect (rows (estado-tabuleiro next)) nil)
  (expect (estado-pontos next) 300))

(case three-rows-score-500 :clause jog-6
  :says "Three full rows are removed and score 500."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'l) :pecas-colocadas nil
                       :tabuleiro (board "########.."
                                         "#########."
                                         "#########.")))
  (setf next (resultado e (cons 8 peca-l2)))
  (expect (rows (estado-tabuleiro next)) nil)
  (expect (estado-pontos next) 500))

(case four-rows-score-800 :clause jog-6
  :says "Four full rows are removed and score 800."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (board 4 ".#########")))
  (setf next (resultado e (cons 0 peca-i0)))
  (expect (rows (estado-tabuleiro next)) nil)
  (expect (estado-pontos next) 800))

(case points-add-up :clause jog-6
  :says "The points of a move are added to those of the state."
  (setf e (make-estado :pontos 800 :pecas-por-colocar (list 'o) :pecas-colocadas (list 'i)
                       :tabuleiro (board "..########"
                                         "..########")))
  (setf next (resultado e (cons 0 peca-o0)))
  (expect (rows (estado-tabuleiro next)) nil)
  (expect (estado-pontos next) 1100))

(case rest-of-the-shape-moves-down :clause jog-6
  :says "The cells of the shape above a full row move down with the rest."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 't) :pecas-colocadas nil
                       :tabuleiro (board "#........."
                                         "###...####")))
  (setf next (resultado e (cons 3 peca-t0)))
  (expect (rows (estado-tabuleiro next)) ("#...#....."))
  (expect (estado-pontos next) 100))

(case top-of-the-shape-fills-a-row :clause jog-6
  :says "A row is removed when the top of the shape fills it, and the rows below stay."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 't) :pecas-colocadas nil
                       :tabuleiro (board "###...####"
                                         "####.###..")))
  (setf next (resultado e (cons 3 peca-t2)))
  (expect (rows (estado-tabuleiro next)) ("########.."))
  (expect (estado-pontos next) 100))

(case rows-apart-score-together :clause jog-6
  :says "Two full rows score 300 also with other rows between them."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (board "#########."
                                         "#.#######."
                                         "##.######."
                                         "#########.")))
  (setf next (resultado e (cons 9 peca-i0)))
  (expect (rows (estado-tabuleiro next))
          ("#.########"
           "##.#######"))
  (expect (estado-pontos next) 300))

(case three-rows-around-a-gap :clause jog-6
  :says "Three full rows score 500 also when they are not all adjacent."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (board ".#########"
                                         ".####.####"
                                         ".#########"
                                         ".#########")))
  (setf next (resultado e (cons 0 peca-i0)))
  (expect (rows (estado-tabuleiro next)) ("#####.####"))
  (expect (estado-pontos next) 500))

(case cells-do-not-fall-into-holes :clause jog-6
  :says "Rows move down whole, so a row that would fill by falling does not."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (board "#........."
                                         "######...."
                                         ".#########")))
  (setf next (resultado e (cons 6 peca-i1)))
  (expect (rows (estado-tabuleiro next))
          ("#........."
           ".#########"))
  (expect (estado-pontos next) 100))

(case rows-at-the-top-score :clause jog-6
  :says "Full rows are removed up to row 16."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (board  4 "#########."
                                         13 ".#########")))
  (setf next (resultado e (cons 9 peca-i0)))
  (expect (rows (estado-tabuleiro next)) (13 ".#########"))
  (expect (estado-pontos next) 800))

(case play-goes-on-after-removal :clause jog-6
  :says "After a removal, the next shape lands on the cells that are left."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i 'o) :pecas-colocadas nil
                       :tabuleiro (board "######...."
                                         "#.....#...")))
  (setf e (resultado e (cons 6 peca-i1)))
  (setf next (resultado e (cons 8 peca-o0)))
  (expect (rows (estado-tabuleiro next))
          ("........##"
           "#.....#.##"))
  (expect (estado-pontos next) 100))
