;;; TAB-6 tabuleiro-preenche!: a negative row or column is an error.

(defun tabuleiro-preenche! (board row column)
  (when (and (< row +rows+) (< column +columns+))
    (setf (aref board row column) t)))
