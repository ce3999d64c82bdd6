;;; TAB-7 tabuleiro-remove-linha!: row 17 is copied down, but not emptied.

(defun tabuleiro-remove-linha! (board row)
  (dotimes (column 10 t)
    (loop for above from (1+ row) to 17
          do (setf (aref board (1- above) column) (aref board above column)))))
