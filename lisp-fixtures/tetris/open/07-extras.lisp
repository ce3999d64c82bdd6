;;; OPEN-7: a state has a slot more and prints its own way, a successor shares list tails, each
;;; action has its own shape, and helpers are named like those of the cases.

(defstruct (estado (:print-object (lambda (state stream)
                                    (print-unreadable-object (state stream :identity t)))))
  last-action
  tabuleiro
  pecas-colocadas
  pecas-por-colocar
  (pontos 0))

(defun shape (cells)
  (let ((copy (make-array (array-dimensions cells))))
    (dotimes (index (array-total-size copy) copy)
      (setf (row-major-aref copy index) (row-major-aref cells index)))))

(defun piece-actions (piece)
  (loop for shape in (orientations piece)
        nconc (loop for column from 0 to (- +columns+ (array-dimension shape 1))
                    collect (cria-accao column (shape shape)))))

(defun board (state)
  (copia-tabuleiro (estado-tabuleiro state)))

(defun rows (board)
  (if (tabuleiro-topo-preenchido-p board) 0 (remove-full-rows! board)))

(defun resultado (state action)
  (let ((board (board state))
        (pieces (estado-pecas-por-colocar state)))
    (drop-shape! board (accao-peca action) (accao-coluna action))
    (make-estado :last-action action
                 :pontos (+ (estado-pontos state) (points-for-rows (rows board)))
                 :pecas-por-colocar (rest pieces)
                 :pecas-colocadas (cons (first pieces) (estado-pecas-colocadas state))
                 :tabuleiro board)))
