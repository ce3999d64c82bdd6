;;; QUALIDADE has a syntax error.

(defun qualidade (state)
  (let ((1 state)) 0))
