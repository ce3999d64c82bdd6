;;; The puzzle here is symmetric (OPEN-7), and all its cells are in blocks (OPEN-8).

(case degree-keeps-assignments :clause ret-1 :of procura-retrocesso-grau
  :says "Values that are there at the start stay, even if that leaves no solution."
  (expect (outcome (procura-retrocesso-grau
                    (csp '(("x" 0 1) ("y" 0 1)) '((differ "x" "y")) '(("x" . 1)))))
          ((("x" . 1) ("y" . 0)) :tests 1))
  (expect (outcome (procura-retrocesso-grau
                    (csp '(("x" 0 1) ("y" 0 1)) '((< "x" "y")) '(("x" . 1)))))
          (nil :tests 2)))

(case degree-nothing-to-do :clause ret-2 :of procura-retrocesso-grau
  :says "A complete CSP comes back with no test made."
  (setf p (csp '(("x" 0 1)) '((< "x" 1)) '(("x" . 0))))
  (expect (outcome (procura-retrocesso-grau p)) ((("x" . 0)) :tests 0)))

(case degree-ties :clause ret-4 :says "Of two variables with one degree, the earlier goes first."
  (setf p (csp '(("y" red green) ("x" red green)) '((differ "x" "y"))))
  (expect (outcome (procura-retrocesso-grau p)) ((("x" . green) ("y" . red)) :tests 3)))

(case degree-counts-constraints :clause ret-4
  :says "A constraint adds 1 to a degree, however many others it mentions, and 0 if it has none."
  (setf p (csp '(("x" 0 1) ("y" 0 1) ("z" 0 1))
               '((< "x" 2) (< "x" 3) (sum 2 "x" "y" "z") (differ "y" "z"))))
  (expect (outcome (procura-retrocesso-grau p)) ((("x" . 1) ("y" . 0) ("z" . 1)) :tests 13)))

(case degree-changes :clause ret-4 :says "Degrees fall as the neighbours get values."
  (setf p (csp '(("hub" 0) ("x" 0 1) ("y" 0 1) ("z" 0 1))
               '((<= "hub" "x") (<= "hub" "x" 1) (<= "hub" "z")
                 (differ "x" "y") (differ "y" "z"))))
  (expect (outcome (procura-retrocesso-grau p))
          ((("hub" . 0) ("x" . 1) ("y" . 0) ("z" . 1)) :tests 15)))

(check degree-small-csps :clause ret-9 :of procura-retrocesso-grau :trials 20
  :says "The solution and the number of tests are the ones that the rules lead to."
  :given ((domains (some-domains :max 4)) (rules (some-rules domains :max 4))
          (start (sound-start domains rules)))
  (expect (outcome (procura-retrocesso-grau (csp domains rules start)))))

(check degree-tangled-csps :clause ret-9 :of procura-retrocesso-grau :trials 20
  :says "The solution and the number of tests are right after much backtracking too."
  :given ((domains (some-domains :min 4 :min-values 2)) (rules (some-rules domains :min 3)))
  (expect (outcome (procura-retrocesso-grau (csp domains rules)))))

(case degree-on-a-puzzle :clause ret-9 :of procura-retrocesso-grau
  :says "A puzzle's CSP takes the number of tests that the rules lead to."
  (setf p (fill-a-pix->psr (grid "2.3" ".5." "3.3")))
  (expect (nth-value 1 (procura-retrocesso-grau p)) 98))
