;;; The puzzle here is symmetric (OPEN-7), and all its cells are in blocks (OPEN-8).

(case fc-keeps-assignments :clause ret-1 :of procura-retrocesso-fc-mrv
  :says "Values that are there at the start stay, even if that leaves no solution."
  (expect (outcome (procura-retrocesso-fc-mrv
                    (csp '(("x" 0 1) ("y" 0 1)) '((differ "x" "y")) '(("x" . 1)))))
          ((("x" . 1) ("y" . 0)) :tests 1))
  (expect (outcome (procura-retrocesso-fc-mrv
                    (csp '(("x" 0 1) ("y" 0 1)) '((< "x" "y")) '(("x" . 1)))))
          (nil :tests 2)))

(case fc-nothing-to-do :clause ret-2 :of procura-retrocesso-fc-mrv
  :says "A complete CSP comes back with no test made."
  (setf p (csp '(("x" 0 1)) '((< "x" 1)) '(("x" . 0))))
  (expect (outcome (procura-retrocesso-fc-mrv p)) ((("x" . 0)) :tests 0)))

(case fc-fewest-values :clause ret-5 :of procura-retrocesso-fc-mrv
  :says "The variable with the fewest values goes first, and the earlier of two such."
  (setf p (csp '(("x" red green blue) ("z" red green) ("y" red green))
               '((differ "x" "y" "z"))))
  (expect (outcome (procura-retrocesso-fc-mrv p))
          ((("x" . blue) ("y" . green) ("z" . red)) :tests 10)))

(case fc-one-arc-per-neighbour :clause ret-6 :of procura-retrocesso-fc-mrv
  :says "A neighbour is revised once, however many constraints it shares, and keeps its order."
  (setf p (csp '(("x" 1) ("y" 3 1 0 2) ("far" 0 1)) '((differ "x" "y") (<= "x" "y"))))
  (expect (outcome (procura-retrocesso-fc-mrv p)) ((("far" . 0) ("x" . 1) ("y" . 3)) :tests 11)))

(case fc-arcs-in-order :clause ret-6 :of procura-retrocesso-fc-mrv
  :says "Arcs follow the order of the variables, and an empty domain stops the revising."
  (setf p (csp '(("x" 1) ("z" 0 1) ("y" 0 1 2)) '((< "x" "y") (< "x" "z"))))
  (expect (outcome (procura-retrocesso-fc-mrv p)) (nil :tests 4)))

(case fc-domains-come-back :clause ret-2 :of procura-retrocesso-fc-mrv
  :says "Values that a failed attempt removed are there for the next one."
  (setf p (csp '(("x" 0 1) ("y" 0 1) ("z" 0 1)) '((differ "x" "y") (< "z" "x"))))
  (expect (outcome (procura-retrocesso-fc-mrv p)) ((("x" . 1) ("y" . 0) ("z" . 0)) :tests 14)))

(case fc-goes-one-step :clause ret-7 :says "Only the neighbours of the new variable are revised."
  (setf p (csp '(("x" 0) ("y" 0 1 2) ("z" 0 1 2)) '((< "x" "y") (< "y" "z"))))
  (expect (outcome (procura-retrocesso-fc-mrv p)) ((("x" . 0) ("y" . 1) ("z" . 2)) :tests 10)))

(case fc-removes-nothing :clause ret-7 :says "An inference that removes no value succeeds."
  (setf p (csp '(("x" 0) ("y" 1 2)) '((< "x" "y"))))
  (expect (outcome (procura-retrocesso-fc-mrv p)) ((("x" . 0) ("y" . 1)) :tests 4)))

(check fc-small-csps :clause ret-9 :of procura-retrocesso-fc-mrv :trials 20
  :says "The solution and the number of tests are the ones that the rules lead to."
  :given ((domains (some-domains :max 4)) (rules (some-rules domains :max 4))
          (start (sound-start domains rules)))
  (expect (outcome (procura-retrocesso-fc-mrv (csp domains rules start)))))

(check fc-tangled-csps :clause ret-9 :of procura-retrocesso-fc-mrv :trials 20
  :says "The solution and the number of tests are right after much backtracking too."
  :given ((domains (some-domains :min 4 :min-values 2)) (rules (some-rules domains :min 3)))
  (expect (outcome (procura-retrocesso-fc-mrv (csp domains rules)))))

(case fc-on-a-puzzle :clause ret-9 :of procura-retrocesso-fc-mrv
  :says "A puzzle's CSP takes the number of tests that the rules lead to."
  (setf p (fill-a-pix->psr (grid "2.3" ".5." "3.3")))
  (expect (nth-value 1 (procura-retrocesso-fc-mrv p)) 127))
