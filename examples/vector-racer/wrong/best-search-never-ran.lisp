;;; best-search: it hands a* a state in place of the problem, so it never works.

(defun best-search (problem)
  (a* (problem-initial-state problem)))
