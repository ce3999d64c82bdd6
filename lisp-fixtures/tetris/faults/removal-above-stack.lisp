;;; TAB-7 tabuleiro-remove-linha!: removing a row above the stack empties the stack's top row.

(defun tabuleiro-remove-linha! (board row)
  (let ((top (loop for column below +columns+
                   maximize (max 0 (1- (tabuleiro-altura-coluna board column))))))
    (dotimes (column +columns+ t)
      (loop for above from (1+ row) to top
            do (setf (aref board (1- above) column) (aref board above column)))
      (setf (aref board top column) nil))))
