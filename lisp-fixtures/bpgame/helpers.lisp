;;;; Functions that the BPGame cases use to make fields, each time a new one.

(defun field (&rest rows)
  "The field whose ROWS are these strings of digits."
  (make-array (list (length rows) (length (first rows)))
              :initial-contents (mapcar (lambda (row) (map 'list #'digit-char-p row)) rows)))

(defun pitch (&rest obstacles)
  "The game's field, with an obstacle in each of these cells."
  (let ((cells (make-array '(9 14) :initial-element 1)))
    (dolist (cell obstacles cells)
      (setf (aref cells (first cell) (second cell)) 0))))
