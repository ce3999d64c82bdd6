;;; Functions for your cases. Students need not write these.

;; Few different items, so that there are runs. All chance goes through PICK, PICK-ONE and
;; PICK-LIST, which is how a failing input gets shrunk.
(defun some-items (&key (min 0))
  (pick-list (lambda () (pick 0 2)) :min min :max 8))
