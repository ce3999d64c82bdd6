;;; The game, apart from resultado: JOG-1, JOG-2, JOG-7 and JOG-8.

;;; solucao

(case all-placed-is-a-solution :clause jog-1
  :says "A state with every piece placed and an empty top is a solution, even with no points."
  (setf e (make-estado :pontos 0 :pecas-por-colocar nil :pecas-colocadas (list 'o)
                       :tabuleiro (cria-tabuleiro)))
  (expect (solucao e) t))

(case piece-left-is-no-solution :clause jog-1
  :says "A state with a piece to place is not a solution."
  (setf e (make-estado :pontos 800 :pecas-por-colocar (list 't) :pecas-colocadas (list 'i)
                       :tabuleiro (cria-tabuleiro)))
  (expect (solucao e) nil))

(case lost-game-is-no-solution :clause jog-1
  :says "A state with a cell in row 17 is not a solution, even with every piece placed."
  (setf e (make-estado :pontos 100 :pecas-por-colocar nil :pecas-colocadas (list 'i)
                       :tabuleiro (board    ".........#"
                                         17 "..........")))
  (expect (solucao e) nil))

(case lost-early-is-no-solution :clause jog-1
  :says "A state with a cell in row 17 and pieces to place is not a solution."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 's 'z) :pecas-colocadas (list 'i)
                       :tabuleiro (board    ".........#"
                                         17 "..........")))
  (expect (solucao e) nil))

(case row-16-can-be-a-solution :clause jog-1
  :says "A stack that stops at row 16 can be a solution."
  (setf e (make-estado :pontos 0 :pecas-por-colocar nil :pecas-colocadas (list 'i)
                       :tabuleiro (board 17 "#########.")))
  (expect (solucao e) t))

;;; accoes

(case actions-of-i :clause jog-2
  :says "The piece i has each of its two orientations in turn, from left to right."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (moves (accoes e))
          ((0 "#/#/#/#") (1 "#/#/#/#") (2 "#/#/#/#") (3 "#/#/#/#") (4 "#/#/#/#")
           (5 "#/#/#/#") (6 "#/#/#/#") (7 "#/#/#/#") (8 "#/#/#/#") (9 "#/#/#/#")
           (0 "####") (1 "####") (2 "####") (3 "####") (4 "####")
           (5 "####") (6 "####"))))

(case actions-of-l :clause jog-2
  :says "The piece l has each of its four orientations in turn, from left to right."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'l) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (moves (accoes e))
          ((0 "##/#./#.") (1 "##/#./#.") (2 "##/#./#.") (3 "##/#./#.") (4 "##/#./#.")
           (5 "##/#./#.") (6 "##/#./#.") (7 "##/#./#.") (8 "##/#./#.")
           (0 "#../###") (1 "#../###") (2 "#../###") (3 "#../###") (4 "#../###")
           (5 "#../###") (6 "#../###") (7 "#../###")
           (0 ".#/.#/##") (1 ".#/.#/##") (2 ".#/.#/##") (3 ".#/.#/##") (4 ".#/.#/##")
           (5 ".#/.#/##") (6 ".#/.#/##") (7 ".#/.#/##") (8 ".#/.#/##")
           (0 "###/..#") (1 "###/..#") (2 "###/..#") (3 "###/..#") (4 "###/..#")
           (5 "###/..#") (6 "###/..#") (7 "###/..#"))))

(case actions-of-j :clause jog-2
  :says "The piece j has each of its four orientations in turn, from left to right."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'j) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (moves (accoes e))
          ((0 "##/.#/.#") (1 "##/.#/.#") (2 "##/.#/.#") (3 "##/.#/.#") (4 "##/.#/.#")
           (5 "##/.#/.#") (6 "##/.#/.#") (7 "##/.#/.#") (8 "##/.#/.#")
           (0 "###/#..") (1 "###/#..") (2 "###/#..") (3 "###/#..") (4 "###/#..")
           (5 "###/#..") (6 "###/#..") (7 "###/#..")
           (0 "#./#./##") (1 "#./#./##") (2 "#./#./##") (3 "#./#./##") (4 "#./#./##")
           (5 "#./#./##") (6 "#./#./##") (7 "#./#./##") (8 "#./#./##")
           (0 "..#/###") (1 "..#/###") (2 "..#/###") (3 "..#/###") (4 "..#/###")
           (5 "..#/###") (6 "..#/###") (7 "..#/###"))))

(case actions-of-o :clause jog-2
  :says "The piece o has one orientation, from left to right."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (moves (accoes e))
          ((0 "##/##") (1 "##/##") (2 "##/##") (3 "##/##") (4 "##/##")
           (5 "##/##") (6 "##/##") (7 "##/##") (8 "##/##"))))

(case actions-of-s :clause jog-2
  :says "The piece s has each of its two orientations in turn, from left to right."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 's) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (moves (accoes e))
          ((0 "##./.##") (1 "##./.##") (2 "##./.##") (3 "##./.##") (4 "##./.##")
           (5 "##./.##") (6 "##./.##") (7 "##./.##")
           (0 ".#/##/#.") (1 ".#/##/#.") (2 ".#/##/#.") (3 ".#/##/#.") (4 ".#/##/#.")
           (5 ".#/##/#.") (6 ".#/##/#.") (7 ".#/##/#.") (8 ".#/##/#."))))

(case actions-of-z :clause jog-2
  :says "The piece z has each of its two orientations in turn, from left to right."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'z) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (moves (accoes e))
          ((0 ".##/##.") (1 ".##/##.") (2 ".##/##.") (3 ".##/##.") (4 ".##/##.")
           (5 ".##/##.") (6 ".##/##.") (7 ".##/##.")
           (0 "#./##/.#") (1 "#./##/.#") (2 "#./##/.#") (3 "#./##/.#") (4 "#./##/.#")
           (5 "#./##/.#") (6 "#./##/.#") (7 "#./##/.#") (8 "#./##/.#"))))

(case actions-of-t :clause jog-2
  :says "The piece t has each of its four orientations in turn, from left to right."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 't) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (moves (accoes e))
          ((0 "###/.#.") (1 "###/.#.") (2 "###/.#.") (3 "###/.#.") (4 "###/.#.")
           (5 "###/.#.") (6 "###/.#.") (7 "###/.#.")
           (0 "#./##/#.") (1 "#./##/#.") (2 "#./##/#.") (3 "#./##/#.") (4 "#./##/#.")
           (5 "#./##/#.") (6 "#./##/#.") (7 "#./##/#.") (8 "#./##/#.")
           (0 ".#./###") (1 ".#./###") (2 ".#./###") (3 ".#./###") (4 ".#./###")
           (5 ".#./###") (6 ".#./###") (7 ".#./###")
           (0 ".#/##/.#") (1 ".#/##/.#") (2 ".#/##/.#") (3 ".#/##/.#") (4 ".#/##/.#")
           (5 ".#/##/.#") (6 ".#/##/.#") (7 ".#/##/.#") (8 ".#/##/.#"))))

(case actions-of-next-piece-only :clause jog-2
  :says "Only the first piece to place counts, and the state is left as it was."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o 'i 't) :pecas-colocadas (list 'l)
                       :tabuleiro (cria-tabuleiro)))
  (expect (moves (accoes e))
          ((0 "##/##") (1 "##/##") (2 "##/##") (3 "##/##") (4 "##/##")
           (5 "##/##") (6 "##/##") (7 "##/##") (8 "##/##")))
  (expect (estado-pecas-por-colocar e) (o i t)))

(case losing-actions-are-listed :clause jog-2
  :says "An action is listed even when it loses the game."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board 17 "#####.....")))
  (expect (moves (accoes e))
          ((0 "##/##") (1 "##/##") (2 "##/##") (3 "##/##") (4 "##/##")
           (5 "##/##") (6 "##/##") (7 "##/##") (8 "##/##"))))

(case actions-do-not-pile-up :clause jog-2
  :says "Asking twice gives the same actions."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (accoes e)
  (expect (moves (accoes e))
          ((0 "##/##") (1 "##/##") (2 "##/##") (3 "##/##") (4 "##/##")
           (5 "##/##") (6 "##/##") (7 "##/##") (8 "##/##"))))

(case no-actions-without-pieces :clause jog-2 :delivery 2
  :says "A state with no piece to place has no actions."
  (setf e (make-estado :pontos 0 :pecas-por-colocar nil :pecas-colocadas (list 'o)
                       :tabuleiro (cria-tabuleiro)))
  (expect (moves (accoes e)) nil))

(case no-actions-when-lost :clause jog-2 :delivery 2
  :says "A state with a cell in row 17 has no actions, even with pieces to place."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o 't) :pecas-colocadas (list 'i)
                       :tabuleiro (board    "#........."
                                         17 "..........")))
  (expect (moves (accoes e)) nil))

;;; qualidade

(case quality-negates-points :clause jog-7
  :says "The quality is the points with a minus sign, whatever else the state holds."
  (setf e (make-estado :pontos 1300 :pecas-por-colocar (list 't) :pecas-colocadas (list 'i 'l)
                       :tabuleiro (board "#########.")))
  (expect (qualidade e) -1300))

(case quality-of-no-points :clause jog-7
  :says "A state with no points has quality 0."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (qualidade e) 0))

(case quality-of-lost-game :clause jog-7
  :says "The points of a lost game count like any others."
  (setf e (make-estado :pontos 100 :pecas-por-colocar nil :pecas-colocadas (list 'i)
                       :tabuleiro (board    ".........#"
                                         17 "..........")))
  (expect (qualidade e) -100))

;;; custo-oportunidade

(case cost-of-no-pieces :clause jog-8
  :says "With no piece placed and no points, the cost is 0."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i 'l) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (custo-oportunidade e) 0))

(case cost-of-each-piece :clause jog-8
  :says "A placed i is worth 800, an l or a j 500, and any other piece 300."
  (defun after-placing (piece)
    (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas (list piece)
                 :tabuleiro (cria-tabuleiro)))
  (expect (custo-oportunidade (after-placing 'i)) 800)
  (expect (custo-oportunidade (after-placing 'l)) 500)
  (expect (custo-oportunidade (after-placing 'j)) 500)
  (expect (custo-oportunidade (after-placing 'o)) 300)
  (expect (custo-oportunidade (after-placing 's)) 300)
  (expect (custo-oportunidade (after-placing 'z)) 300)
  (expect (custo-oportunidade (after-placing 't)) 300))

(case cost-sums-placed-pieces :clause jog-8
  :says "The cost adds up every placed piece and takes away the points once."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'i)
                       :pecas-colocadas (list 'l 'z 'j 't)
                       :tabuleiro (cria-tabuleiro)))
  (expect (custo-oportunidade e) 1500))

(case cost-counts-repeats :clause jog-8
  :says "A piece counts as many times as it was placed."
  (setf e (make-estado :pontos 300 :pecas-por-colocar nil :pecas-colocadas (list 's 's 'i 's)
                       :tabuleiro (cria-tabuleiro)))
  (expect (custo-oportunidade e) 1400))

(case cost-leaves-state-alone :clause jog-8
  :says "Working out the cost does not change the state."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'i) :pecas-colocadas (list 'l 'z)
                       :tabuleiro (cria-tabuleiro)))
  (custo-oportunidade e)
  (expect (estado-pecas-colocadas e) (l z))
  (expect (estado-pontos e) 100))
