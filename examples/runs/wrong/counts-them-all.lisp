;;; run-length: it counts equal items anywhere in the list.
;;;
;;; A mistake that you expect of students. These definitions replace the model's, and `audit`
;;; checks that the function on the first line, and no other, is blamed.

(defun run-length (items)
  (count (first items) items))
