;;; resultado: the new state, and where the shape lands, JOG-3 and JOG-4.

;;; The new state

(case piece-moves-between-lists :clause jog-3
  :says "The next piece moves to the front of the placed ones."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 's 'i 'j)
                       :pecas-colocadas (list 'z 't)
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 3 peca-s0)))
  (expect (estado-pecas-por-colocar next) (i j))
  (expect (estado-pecas-colocadas next) (s z t)))

(case only-piece-moves :clause jog-3
  :says "Playing the only piece leaves none to place."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 't) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 0 peca-t0)))
  (expect (estado-pecas-por-colocar next) nil)
  (expect (estado-pecas-colocadas next) (t)))

(case repeated-piece-moves-once :clause jog-3
  :says "Only the first of several equal pieces moves."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o 'o 'i 'o)
                       :pecas-colocadas (list 'o)
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 0 peca-o0)))
  (expect (estado-pecas-por-colocar next) (o i o))
  (expect (estado-pecas-colocadas next) (o o)))

(case losing-move-moves-the-piece :clause jog-3
  :says "The piece moves to the placed ones on a losing move too."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o 'i) :pecas-colocadas (list 't)
                       :tabuleiro (board    "#........."
                                         16 "..........")))
  (setf next (resultado e (cons 0 peca-o0)))
  (expect (estado-pecas-por-colocar next) (i))
  (expect (estado-pecas-colocadas next) (o t)))

(case move-spares-old-state :clause jog-3
  :says "A move does not change the state that it starts from."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'o 'i) :pecas-colocadas (list 't 'l)
                       :tabuleiro (board "##........")))
  (resultado e (cons 0 peca-o0))
  (expect (estado-pontos e) 100)
  (expect (estado-pecas-por-colocar e) (o i))
  (expect (estado-pecas-colocadas e) (t l))
  (expect (rows (estado-tabuleiro e)) ("##........")))

(case scoring-spares-old-state :clause jog-3
  :says "A move that removes rows does not change the state that it starts from."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'o 'i) :pecas-colocadas (list 't 'l)
                       :tabuleiro (board "..########"
                                         "..########")))
  (resultado e (cons 0 peca-o0))
  (expect (estado-pontos e) 100)
  (expect (estado-pecas-por-colocar e) (o i))
  (expect (estado-pecas-colocadas e) (t l))
  (expect (rows (estado-tabuleiro e))
          ("..########"
           "..########")))

(case losing-spares-old-state :clause jog-3
  :says "A losing move does not change the state that it starts from."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'o 'i) :pecas-colocadas (list 't 'l)
                       :tabuleiro (board 16 "#.........")))
  (resultado e (cons 0 peca-o0))
  (expect (estado-pontos e) 100)
  (expect (estado-pecas-por-colocar e) (o i))
  (expect (estado-pecas-colocadas e) (t l))
  (expect (rows (estado-tabuleiro e)) (16 "#.........")))

(case successors-are-separate :clause jog-3
  :says "Two moves from one state give two states that do not mix."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 0 peca-i1)))
  (resultado e (cons 6 peca-i1))
  (expect (rows (estado-tabuleiro next)) ("####......")))

(case shape-comes-from-the-action :clause jog-3
  :says "The shape played is the action's, even when it is not a shape of the next piece."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i 'j) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 3 (shape "##./.##"))))
  (expect (rows (estado-tabuleiro next))
          ("....##...."
           "...##....."))
  (expect (estado-pecas-por-colocar next) (j))
  (expect (estado-pecas-colocadas next) (i)))

;;; The fall

(case lands-on-the-floor :clause jog-4
  :says "On an empty board a shape lands on row 0, the right way up."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'l) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 0 peca-l0)))
  (expect (rows (estado-tabuleiro next))
          ("#........."
           "#........."
           "##........")))

(case lands-at-right-wall :clause jog-4
  :says "A shape can land against the right wall."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 9 peca-i0)))
  (expect (rows (estado-tabuleiro next)) (4 ".........#")))

(case rests-on-highest-column :clause jog-4
  :says "A flat shape rests on the highest column under it."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (board "....#....."
                                         "..#.#....."
                                         "..####....")))
  (setf next (resultado e (cons 2 peca-i1)))
  (expect (rows (estado-tabuleiro next))
          ("..####...."
           "....#....."
           "..#.#....."
           "..####....")))

(case passes-taller-neighbours :clause jog-4
  :says "Columns beside the shape do not stop it."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board 5 "...#..#...")))
  (setf next (resultado e (cons 4 peca-o0)))
  (expect (rows (estado-tabuleiro next))
          (3 "...#..#..."
             "...####..."
             "...####...")))

(case stops-on-an-overhang :clause jog-4
  :says "A shape never passes a filled cell to reach a gap below."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board   ".#........"
                                         5 "..........")))
  (setf next (resultado e (cons 0 peca-o0)))
  (expect (rows (estado-tabuleiro next))
          (  "##........"
             "##........"
             ".#........"
           5 "..........")))

(case stops-on-high-cell :clause jog-4
  :says "A shape falls from above the board, so a lone high cell stops it."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (board    ".....#...."
                                         15 "..........")))
  (setf next (resultado e (cons 3 peca-i1)))
  (expect (rows (estado-tabuleiro next))
          (   "...####..."
              ".....#...."
           15 "..........")))

(case l1-hangs-on-its-arm :clause jog-4
  :says "The shape l1 can hang by its arm, with its foot in the air."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'l) :pecas-colocadas nil
                       :tabuleiro (board 3 "....#.....")))
  (setf next (resultado e (cons 2 peca-l1)))
  (expect (rows (estado-tabuleiro next))
          ("..###....."
           "..#.#....."
           "....#....."
           "....#.....")))

(case l2-hooks-over-a-step :clause jog-4
  :says "The shape l2 hooks over a step two cells high."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'l) :pecas-colocadas nil
                       :tabuleiro (board "...#......"
                                         "...#......")))
  (setf next (resultado e (cons 3 peca-l2)))
  (expect (rows (estado-tabuleiro next)) (3 "...##.....")))

(case l2-stands-on-its-foot :clause jog-4
  :says "The shape l2 stands on its foot when its arm meets nothing."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'l) :pecas-colocadas nil
                       :tabuleiro (board "...##....."
                                         "...#......")))
  (setf next (resultado e (cons 3 peca-l2)))
  (expect (rows (estado-tabuleiro next))
          ("...##....."
           "....#....."
           "....#....."
           "...##....."
           "...#......")))

(case j2-hooks-over-a-step :clause jog-4
  :says "The shape j2 hooks over a step, however deep the drop beside it."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'j) :pecas-colocadas nil
                       :tabuleiro (board 4 "......#...")))
  (setf next (resultado e (cons 5 peca-j2)))
  (expect (rows (estado-tabuleiro next))
          (3 ".....##..."
             "......#..."
             "......#...")))

(case j2-clears-a-low-step :clause jog-4
  :says "A step one cell high does not reach the arm of j2."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'j) :pecas-colocadas nil
                       :tabuleiro (board ".#........")))
  (setf next (resultado e (cons 0 peca-j2)))
  (expect (rows (estado-tabuleiro next))
          ("##........"
           "#........."
           "##........")))

(case j3-hooks-over-a-step :clause jog-4
  :says "The shape j3 puts its foot beside a step."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'j) :pecas-colocadas nil
                       :tabuleiro (board ".......##.")))
  (setf next (resultado e (cons 7 peca-j3)))
  (expect (rows (estado-tabuleiro next))
          (".......###"
           ".......###")))

(case s0-fits-a-step :clause jog-4
  :says "The raised end of s0 fits over a step."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 's) :pecas-colocadas nil
                       :tabuleiro (board "......#...")))
  (setf next (resultado e (cons 4 peca-s0)))
  (expect (rows (estado-tabuleiro next))
          (".....##..."
           "....###...")))

(case s1-fits-a-step :clause jog-4
  :says "The raised side of s1 fits over a step."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 's) :pecas-colocadas nil
                       :tabuleiro (board "#.........")))
  (setf next (resultado e (cons 0 peca-s1)))
  (expect (rows (estado-tabuleiro next))
          ("#........."
           "##........"
           "##........")))

(case z0-fits-a-step :clause jog-4
  :says "The raised end of z0 fits over a step."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'z) :pecas-colocadas nil
                       :tabuleiro (board "..#.......")))
  (setf next (resultado e (cons 2 peca-z0)))
  (expect (rows (estado-tabuleiro next))
          ("..##......"
           "..###.....")))

(case z0-hangs-on-a-tower :clause jog-4
  :says "The raised end of z0 can rest on a tower, with the rest in the air."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'z) :pecas-colocadas nil
                       :tabuleiro (board 3 "..#.......")))
  (setf next (resultado e (cons 2 peca-z0)))
  (expect (rows (estado-tabuleiro next))
          ("..##......"
           "..###....."
           "..#......."
           "..#.......")))

(case z1-fits-a-step :clause jog-4
  :says "The raised side of z1 fits over a step."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'z) :pecas-colocadas nil
                       :tabuleiro (board ".........#")))
  (setf next (resultado e (cons 8 peca-z1)))
  (expect (rows (estado-tabuleiro next))
          (".........#"
           "........##"
           "........##")))

(case t1-hangs-on-its-nose :clause jog-4
  :says "The shape t1 can hang by its nose."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 't) :pecas-colocadas nil
                       :tabuleiro (board ".....#...."
                                         ".....#....")))
  (setf next (resultado e (cons 4 peca-t1)))
  (expect (rows (estado-tabuleiro next))
          ("....#....."
           "....##...."
           "....##...."
           ".....#....")))

(case t2-fits-a-notch :clause jog-4
  :says "The stem of t2 goes into a notch."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 't) :pecas-colocadas nil
                       :tabuleiro (board "...#.#....")))
  (setf next (resultado e (cons 3 peca-t2)))
  (expect (rows (estado-tabuleiro next))
          ("...###...."
           "...###....")))

(case t3-rests-on-its-stem :clause jog-4
  :says "The shape t3 rests on its stem when that is what touches first."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 't) :pecas-colocadas nil
                       :tabuleiro (board "......##..")))
  (setf next (resultado e (cons 6 peca-t3)))
  (expect (rows (estado-tabuleiro next))
          (".......#.."
           "......##.."
           ".......#.."
           "......##..")))

(case moves-build-on-each-other :clause jog-4
  :says "Each shape lands on what the earlier ones left."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'j 'l 't 's) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf e (resultado e (cons 0 peca-j1)))
  (setf e (resultado e (cons 3 peca-l3)))
  (setf e (resultado e (cons 1 peca-t0)))
  (setf next (resultado e (cons 3 peca-s0)))
  (expect (rows (estado-tabuleiro next))
          ("....##...."
           "..###....."
           "####.#...."
           "######....")))
