;;; Grupo 0: fixture
;;;
;;; Breaks TAB-7: row 17 is copied down, but not emptied.

(load "solution.lisp")

(defun tabuleiro-remove-linha! (board row)
  (dotimes (column 10 t)
    (loop for above from (1+ row) to 17
          do (setf (aref board (1- above) column) (aref board above column)))))
