;;; JOG-4 resultado: the hook of l2 or j2 is taken to be two cells deep, not three.

(defun underside (shape x)
  (loop for y from 0 when (aref shape y x) return (min y 1)))
