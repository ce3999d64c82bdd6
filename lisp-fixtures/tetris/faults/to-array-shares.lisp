;;; TAB-10 tabuleiro->array: the array is the board itself.

(defun tabuleiro->array (board)
  board)
