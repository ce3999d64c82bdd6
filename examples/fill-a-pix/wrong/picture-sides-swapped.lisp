;;; psr->fill-a-pix: the array has the width for its height.

(defun psr->fill-a-pix (p rows columns)
  (let ((picture (make-array (list columns rows))))
    (loop for variable in (psr-variaveis-todas p)
          for cell from 0
          do (setf (row-major-aref picture cell) (psr-variavel-valor p variable)))
    picture))
