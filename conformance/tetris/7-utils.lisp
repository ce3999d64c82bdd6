;;; The support file: UTL-1 to UTL-3. These cases carry no marks, and hold for any random seed.

(case shape-constants :clause utl-1
  :says "Each orientation of each piece has a constant."
  (expect (mapcar #'shape-text (list peca-i0 peca-i1)) ("#/#/#/#" "####"))
  (expect (mapcar #'shape-text (list peca-l0 peca-l1 peca-l2 peca-l3))
          ("##/#./#." "#../###" ".#/.#/##" "###/..#"))
  (expect (mapcar #'shape-text (list peca-j0 peca-j1 peca-j2 peca-j3))
          ("##/.#/.#" "###/#.." "#./#./##" "..#/###"))
  (expect (mapcar #'shape-text (list peca-o0)) ("##/##"))
  (expect (mapcar #'shape-text (list peca-s0 peca-s1)) ("##./.##" ".#/##/#."))
  (expect (mapcar #'shape-text (list peca-z0 peca-z1)) (".##/##." "#./##/.#"))
  (expect (mapcar #'shape-text (list peca-t0 peca-t1 peca-t2 peca-t3))
          ("###/.#." "#./##/#." ".#./###" ".#/##/.#")))

(case ignored-value :clause utl-1
  :says "ignore-value returns the symbol IGNORE, whatever it is given."
  (expect (ignore-value 42) ignore)
  (expect (ignore-value nil) ignore))

(case random-element-of-list :clause utl-2
  :says "A random element comes from the list."
  (expect (random-element (list 7)) 7)
  (expect (and (member (random-element (list 1 2 3)) '(1 2 3)) t) t))

(case random-pieces :clause utl-2
  :says "random-pecas returns as many pieces as it is asked for."
  (setf pieces (random-pecas 50))
  (expect (length pieces) 50)
  (expect (every (lambda (piece) (and (member piece '(i l j o s z t)) t)) pieces) t)
  (expect (random-pecas 0) nil))

(case random-board-has-a-gap-per-row :clause utl-2
  :says "With probability 1 and no decay, every row has exactly one gap."
  (defun cells-per-row (b)
    (mapcar (lambda (line) (count #\# line)) (expand-rows (rows b))))
  (expect (cells-per-row (cria-tabuleiro-aleatorio 1.0 0.0))
          (9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9)))

(case random-board-thins-out :clause utl-2
  :says "The probability starts at 1 in row 0 and falls by the decay in each row."
  (defun cells-per-row (b)
    (mapcar (lambda (line) (count #\# line)) (expand-rows (rows b))))
  (expect (last (cells-per-row (cria-tabuleiro-aleatorio))) (9))
  (expect (cells-per-row (cria-tabuleiro-aleatorio 1.0 2.0)) (9)))

(case replay-returns-points :clause utl-3
  :says "executa-jogadas plays until the actions run out, and returns the points."
  (setf e (make-estado :pontos 100 :pecas-por-colocar (list 'o 'o 'o) :pecas-colocadas (list 't)
                       :tabuleiro (board "....######"
                                         "....######")))
  (expect (executa-jogadas e nil nil) 100)
  (expect (executa-jogadas e (list (cons 0 peca-o0) (cons 2 peca-o0)) nil) 400))

(case replay-stops-at-final-state :clause utl-3
  :says "executa-jogadas ignores the actions that come after a final state."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board "....######"
                                         "....######")))
  (expect (executa-jogadas e (list (cons 0 peca-o0) (cons 2 peca-o0)) nil) 0))
