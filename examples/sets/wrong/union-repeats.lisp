;;; set-union: a member of both sets is in the union twice.

(defun set-union (a b)
  (append a b))
