;;; The puzzle here is symmetric (OPEN-7), and all its cells are in blocks (OPEN-8).
;;; Every count is the same under the three queues of OPEN-9.

(case mac-keeps-assignments :clause ret-1 :of procura-retrocesso-mac-mrv
  :says "Values that are there at the start stay, even if that leaves no solution."
  (expect (outcome (procura-retrocesso-mac-mrv
                    (csp '(("x" 0 1) ("y" 0 1)) '((differ "x" "y")) '(("x" . 1)))))
          ((("x" . 1) ("y" . 0)) :tests 1))
  (expect (outcome (procura-retrocesso-mac-mrv
                    (csp '(("x" 0 1) ("y" 0 1)) '((< "x" "y")) '(("x" . 1)))))
          (nil :tests 2)))

(case mac-nothing-to-do :clause ret-2 :of procura-retrocesso-mac-mrv
  :says "A complete CSP comes back with no test made."
  (setf p (csp '(("x" 0 1)) '((< "x" 1)) '(("x" . 0))))
  (expect (outcome (procura-retrocesso-mac-mrv p)) ((("x" . 0)) :tests 0)))

(case mac-fewest-values :clause ret-5 :of procura-retrocesso-mac-mrv
  :says "The variable with the fewest values goes first, and the earlier of two such."
  (setf p (csp '(("x" red green blue) ("z" red green) ("y" red green))
               '((differ "x" "y" "z"))))
  (expect (outcome (procura-retrocesso-mac-mrv p))
          ((("x" . blue) ("y" . green) ("z" . red)) :tests 13)))

(case mac-one-arc-per-neighbour :clause ret-6 :of procura-retrocesso-mac-mrv
  :says "A neighbour is revised once, however many constraints it shares, and keeps its order."
  (setf p (csp '(("x" 1) ("y" 3 1 0 2) ("far" 0 1)) '((differ "x" "y") (<= "x" "y"))))
  (expect (outcome (procura-retrocesso-mac-mrv p)) ((("far" . 0) ("x" . 1) ("y" . 3)) :tests 11)))

(case mac-arcs-in-order :clause ret-6 :of procura-retrocesso-mac-mrv
  :says "Arcs follow the order of the variables, and an empty domain stops the revising."
  (setf p (csp '(("x" 1) ("z" 0 1) ("y" 0 1 2)) '((< "x" "y") (< "x" "z"))))
  (expect (outcome (procura-retrocesso-mac-mrv p)) (nil :tests 4)))

(case mac-domains-come-back :clause ret-2 :of procura-retrocesso-mac-mrv
  :says "Values that a failed attempt removed are there for the next one."
  (setf p (csp '(("x" 0 1) ("y" 0 1) ("z" 0 1)) '((differ "x" "y") (< "z" "x"))))
  (expect (outcome (procura-retrocesso-mac-mrv p)) ((("x" . 1) ("y" . 0) ("z" . 0)) :tests 14)))

(case mac-goes-on :clause ret-8 :says "A domain that shrinks has its own neighbours revised."
  (setf p (csp '(("x" 0) ("y" 0 1 2) ("z" 0 1 2)) '((< "x" "y") (< "y" "z"))))
  (expect (outcome (procura-retrocesso-mac-mrv p)) ((("x" . 0) ("y" . 1) ("z" . 2)) :tests 14)))

(case mac-queues-at-the-back :clause ret-8 :says "New arcs wait behind those already in the queue."
  (setf p (csp '(("x" 0) ("y" 0 1) ("z" 0 1) ("w" 0 1 2))
               '((< "x" "y") (< "z" "x") (< "y" "w"))))
  (expect (outcome (procura-retrocesso-mac-mrv p)) (nil :tests 6)))

(case mac-revises-again :clause ret-8
  :says "An arc that was revised earlier is queued again when its second variable shrinks."
  (setf p (csp '(("x" 0) ("y" 0 1 2) ("z" 0 1) ("w" 1 2))
               '((< "x" "y") (< "x" "z") (<= "y" "z") (= "w" "y"))))
  (expect (outcome (procura-retrocesso-mac-mrv p))
          ((("w" . 1) ("x" . 0) ("y" . 1) ("z" . 1)) :tests 23)))

(check mac-ripples :clause ret-8 :trials 10
  :says "Every arc that joins the queue is revised, even for a second time."
  :given ((domains (some-domains :min 4 :max 4 :min-values 3)) (rules (rippling-rules domains)))
  (expect (outcome (procura-retrocesso-mac-mrv (csp domains rules)))))

(check mac-any-csp :clause ret-8 :trials 8
  :says "However the queue treats a repeated arc, the answer is a solution if there is one."
  :given ((domains (some-domains :min 3 :min-values 2)) (rules (some-rules domains :min 2)))
  (expect-that (first (outcome (procura-retrocesso-mac-mrv (csp domains rules))))
               (settles-p it domains rules)))

(check mac-small-csps :clause ret-9 :of procura-retrocesso-mac-mrv :trials 20
  :says "The solution and the number of tests are the ones that the rules lead to."
  :given ((domains (some-domains :max 4)) (rules (some-rules domains :max 4))
          (start (mac-start domains rules)))
  (expect (outcome (procura-retrocesso-mac-mrv (csp domains rules start)))))

(check mac-tangled-csps :clause ret-9 :of procura-retrocesso-mac-mrv :trials 40
  :says "The solution and the number of tests are right after much backtracking too."
  :given ((domains (some-domains :min 4 :min-values 2)) (rules (mac-rules domains)))
  (expect (outcome (procura-retrocesso-mac-mrv (csp domains rules)))))

(case mac-on-a-puzzle :clause ret-9 :of procura-retrocesso-mac-mrv
  :says "A puzzle's CSP takes the number of tests that the rules lead to."
  (setf p (fill-a-pix->psr (grid "2.3" ".5." "3.3")))
  (expect (nth-value 1 (procura-retrocesso-mac-mrv p)) 193))
