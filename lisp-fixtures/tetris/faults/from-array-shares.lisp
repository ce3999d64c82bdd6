;;; TAB-11 array->tabuleiro: the board is the array itself.

(defun array->tabuleiro (cells)
  cells)
