;;; States: EST-1 to EST-4.

;;; The structure

(case state-keeps-its-slots :clause est-1
  :says "Each slot of a state holds what make-estado was given."
  (setf e (make-estado :pontos 300 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'z 'o)
                       :tabuleiro (board "##........")))
  (expect (estado-pontos e) 300)
  (expect (estado-pecas-por-colocar e) (i t))
  (expect (estado-pecas-colocadas e) (z o))
  (expect (rows (estado-tabuleiro e)) ("##........")))

(case state-slots-can-be-set :clause est-1
  :says "Each slot of a state can be changed with setf."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf (estado-pontos e) 800)
  (setf (estado-pecas-por-colocar e) (list 's 'l))
  (setf (estado-pecas-colocadas e) (list 'j))
  (setf (estado-tabuleiro e) (board "........##"))
  (expect (estado-pontos e) 800)
  (expect (estado-pecas-por-colocar e) (s l))
  (expect (estado-pecas-colocadas e) (j))
  (expect (rows (estado-tabuleiro e)) ("........##")))

(case state-is-recognised :clause est-1
  :says "estado-p is true of a state and of nothing else."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (estado-p e) t)
  (expect (estado-p 7) nil)
  (expect (estado-p (list 0 nil nil nil)) nil))

(case placed-pieces-can-be-omitted :clause est-1
  :says "A state made without pecas-colocadas has no placed pieces."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :tabuleiro (cria-tabuleiro)))
  (expect (estado-pecas-colocadas e) nil))

;;; copia-estado

(case state-copy-has-same-slots :clause est-2
  :says "A copy has the points, pieces and board of the original."
  (setf e (make-estado :pontos 300 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'z 'o)
                       :tabuleiro (board "##........")))
  (setf copy (copia-estado e))
  (expect (estado-pontos copy) 300)
  (expect (estado-pecas-por-colocar copy) (i t))
  (expect (estado-pecas-colocadas copy) (z o))
  (expect (rows (estado-tabuleiro copy)) ("##........")))

(case state-copy-with-no-pieces :clause est-2
  :says "A state whose lists are empty can be copied."
  (setf e (make-estado :pontos 0 :pecas-por-colocar nil :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf copy (copia-estado e))
  (expect (estado-pontos copy) 0)
  (expect (estado-pecas-por-colocar copy) nil)
  (expect (estado-pecas-colocadas copy) nil)
  (expect (rows (estado-tabuleiro copy)) nil))

(case state-copy-has-own-slots :clause est-2
  :says "Setting a slot of the copy leaves the original alone."
  (setf e (make-estado :pontos 300 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'z 'o)
                       :tabuleiro (board "##........")))
  (setf copy (copia-estado e))
  (setf (estado-pontos copy) 0)
  (setf (estado-pecas-por-colocar copy) nil)
  (expect (estado-pontos e) 300)
  (expect (estado-pecas-por-colocar e) (i t)))

(case state-copy-has-own-pieces-to-place :clause est-2
  :says "The copy has its own list of pieces to place, down to the last one."
  (setf e (make-estado :pontos 300 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'z 'o)
                       :tabuleiro (board "##........")))
  (setf copy (copia-estado e))
  (setf (car (estado-pecas-por-colocar copy)) 's)
  (setf (car (cdr (estado-pecas-por-colocar copy))) 's)
  (expect (estado-pecas-por-colocar e) (i t)))

(case state-copy-has-own-placed-pieces :clause est-2
  :says "The copy has its own list of placed pieces, down to the last one."
  (setf e (make-estado :pontos 300 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'z 'o)
                       :tabuleiro (board "##........")))
  (setf copy (copia-estado e))
  (setf (car (estado-pecas-colocadas copy)) 's)
  (setf (car (cdr (estado-pecas-colocadas copy))) 's)
  (expect (estado-pecas-colocadas e) (z o)))

(case state-copy-has-own-board :clause est-2
  :says "Filling the board of the copy leaves the original alone."
  (setf e (make-estado :pontos 300 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'z 'o)
                       :tabuleiro (board "##........")))
  (setf copy (copia-estado e))
  (tabuleiro-preenche! (estado-tabuleiro copy) 0 5)
  (expect (rows (estado-tabuleiro e)) ("##........")))

(case state-copy-outlives-changes :clause est-2
  :says "Changing the original leaves its copy alone."
  (setf e (make-estado :pontos 300 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'z 'o)
                       :tabuleiro (board "##........")))
  (setf copy (copia-estado e))
  (setf (estado-pontos e) 0)
  (setf (car (estado-pecas-por-colocar e)) 's)
  (setf (car (estado-pecas-colocadas e)) 's)
  (tabuleiro-preenche! (estado-tabuleiro e) 0 5)
  (expect (estado-pontos copy) 300)
  (expect (estado-pecas-por-colocar copy) (i t))
  (expect (estado-pecas-colocadas copy) (z o))
  (expect (rows (estado-tabuleiro copy)) ("##........")))

;;; estados-iguais-p

(case equal-states :clause est-3
  :says "States made apart are equal when their slots have the same content."
  (setf a (make-estado :pontos 300 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'z 'o)
                       :tabuleiro (board "##........")))
  (setf b (make-estado :pontos 300 :pecas-por-colocar (list 'i 't) :pecas-colocadas (list 'z 'o)
                       :tabuleiro (board "##........")))
  (expect (estados-iguais-p a b) t)
  (expect (estados-iguais-p b a) t))

(case states-differ-in-points :clause est-3
  :says "States that differ only in points are not equal."
  (setf a (make-estado :pontos 100 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf b (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (estados-iguais-p a b) nil)
  (expect (estados-iguais-p b a) nil))

(case states-differ-in-pieces-to-place :clause est-3
  :says "The order of the pieces to place matters."
  (setf a (make-estado :pontos 0 :pecas-por-colocar (list 'i 'l 'j) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf b (make-estado :pontos 0 :pecas-por-colocar (list 'i 'j 'l) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (estados-iguais-p a b) nil)
  (expect (estados-iguais-p b a) nil))

(case states-differ-in-placed-pieces :clause est-3
  :says "The order of the placed pieces matters."
  (setf a (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas (list 't 's 'z)
                       :tabuleiro (cria-tabuleiro)))
  (setf b (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas (list 't 'z 's)
                       :tabuleiro (cria-tabuleiro)))
  (expect (estados-iguais-p a b) nil)
  (expect (estados-iguais-p b a) nil))

(case states-differ-in-list-length :clause est-3
  :says "States are not equal when one has a piece more to place."
  (setf a (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf b (make-estado :pontos 0 :pecas-por-colocar (list 'o 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (estados-iguais-p a b) nil)
  (expect (estados-iguais-p b a) nil))

(case states-differ-in-board :clause est-3
  :says "States that differ only in one cell are not equal."
  (setf a (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board "....#.....")))
  (setf b (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (estados-iguais-p a b) nil)
  (expect (estados-iguais-p b a) nil))

;;; estado-final-p

(case piece-left-is-not-final :clause est-4
  :says "A state with a piece to place and an empty top is not final."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 't) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (expect (estado-final-p e) nil))

(case no-pieces-is-final :clause est-4
  :says "A state with no piece to place is final."
  (setf e (make-estado :pontos 0 :pecas-por-colocar nil :pecas-colocadas (list 'i)
                       :tabuleiro (cria-tabuleiro)))
  (expect (estado-final-p e) t))

(case filled-top-is-final :clause est-4
  :says "A state with a cell in row 17 is final, even with pieces to place."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i 'j) :pecas-colocadas nil
                       :tabuleiro (board    ".........#"
                                         17 "..........")))
  (expect (estado-final-p e) t))

(case row-16-is-not-final :clause est-4
  :says "A stack that stops at row 16 does not make a state final."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'i 'j) :pecas-colocadas nil
                       :tabuleiro (board 17 "#########.")))
  (expect (estado-final-p e) nil))
