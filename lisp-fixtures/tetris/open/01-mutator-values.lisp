;;; OPEN-1: one mutator returns the board, and the other no value at all.

(defun tabuleiro-preenche! (board row column)
  (when (and (<= 0 row) (< row +rows+) (<= 0 column) (< column +columns+))
    (setf (aref board row column) t))
  board)

(defun tabuleiro-remove-linha! (board row)
  (dotimes (column +columns+ (values))
    (loop for above from (1+ row) to +top-row+
          do (setf (aref board (1- above) column) (aref board above column)))
    (setf (aref board +top-row+ column) nil)))
