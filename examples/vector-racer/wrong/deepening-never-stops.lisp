;;; iterlimdepthfirstsearch: it goes deeper after NIL, as it does after :corte.

(defun iterlimdepthfirstsearch (problem)
  (loop for limit from 0
        for result = (limdepthfirstsearch problem limit)
        when (consp result)
          return result))
