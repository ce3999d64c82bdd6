;;; OPEN-2: no predicate answers T.

(defun tabuleiro-preenchido-p (board row column)
  (and (aref board row column) 0))

(defun tabuleiro-linha-completa-p (board row)
  (and (loop for column below +columns+ always (aref board row column)) row))

(defun tabuleiro-topo-preenchido-p (board)
  (loop for column below +columns+ when (aref board +top-row+ column) collect column))

(defun tabuleiros-iguais-p (board other)
  (and (equalp board other) board))

(defun estados-iguais-p (state other)
  (and (= (estado-pontos state) (estado-pontos other))
       (equal (estado-pecas-por-colocar state) (estado-pecas-por-colocar other))
       (equal (estado-pecas-colocadas state) (estado-pecas-colocadas other))
       (tabuleiros-iguais-p (estado-tabuleiro state) (estado-tabuleiro other))
       state))

(defun estado-final-p (state)
  (or (tabuleiro-topo-preenchido-p (estado-tabuleiro state))
      (and (null (estado-pecas-por-colocar state)) "no pieces")))

(defun solucao (state)
  (and (not (tabuleiro-topo-preenchido-p (estado-tabuleiro state)))
       (null (estado-pecas-por-colocar state))
       :solved))
