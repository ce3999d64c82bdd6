;;; These inputs are guesses that the model accepts. Make each :given draw what the statement
;;; allows, and no more: (pick 0 9), (pick-one '(a b)), (pick-list FUNCTION :max 6), (assume TEST).
;;;
;;; (expect FORM) wants exactly the model's value. Where several answers are right, or students
;;; choose the representation, write (expect-that FORM TEST) or look through another function.
