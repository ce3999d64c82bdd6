;;; TAB-2 copia-tabuleiro: the copy is another array over the same cells.

(defun copia-tabuleiro (board)
  (make-array (list +rows+ +columns+) :displaced-to board))
