(defun list->set (list)
  (remove-duplicates list))

(defun set-member-p (x set)
  (member x set))

(defun set-size (set)
  (length set))

(defun set-union (a b)
  (union a b))
