;;; The puzzle here is symmetric (OPEN-7), and all its cells are in blocks (OPEN-8).

(case simple-keeps-assignments :clause ret-1 :of procura-retrocesso-simples
  :says "Values that are there at the start stay, even if that leaves no solution."
  (expect (outcome (procura-retrocesso-simples
                    (csp '(("x" 0 1) ("y" 0 1)) '((differ "x" "y")) '(("x" . 1)))))
          ((("x" . 1) ("y" . 0)) :tests 1))
  (expect (outcome (procura-retrocesso-simples
                    (csp '(("x" 0 1) ("y" 0 1)) '((< "x" "y")) '(("x" . 1)))))
          (nil :tests 2)))

(case simple-nothing-to-do :clause ret-2 :of procura-retrocesso-simples
  :says "A complete CSP comes back with no test made."
  (setf p (csp '(("x" 0 1)) '((< "x" 1)) '(("x" . 0))))
  (expect (outcome (procura-retrocesso-simples p)) ((("x" . 0)) :tests 0)))

(case simple-dead-ends :clause ret-3
  :says "Variables and values are tried in order, and the tests of dead ends count."
  (setf p (csp '(("y" 2 1 0) ("x" 0 1 2)) '((< "y" "x"))))
  (expect (outcome (procura-retrocesso-simples p)) ((("x" . 2) ("y" . 1)) :tests 8)))

(case simple-map :clause ret-3 :says "Values need not be numbers."
  (setf p (csp '(("north" red green) ("east" red green blue) ("south" red))
               '((differ "north" "east") (differ "east" "south") (differ "south" "north"))))
  (expect (outcome (procura-retrocesso-simples p))
          ((("east" . blue) ("north" . green) ("south" . red)) :tests 21)))

(check simple-small-csps :clause ret-9 :of procura-retrocesso-simples :trials 20
  :says "The solution and the number of tests are the ones that the rules lead to."
  :given ((domains (some-domains :max 4)) (rules (some-rules domains :max 4))
          (start (sound-start domains rules)))
  (expect (outcome (procura-retrocesso-simples (csp domains rules start)))))

(check simple-tangled-csps :clause ret-9 :of procura-retrocesso-simples :trials 20
  :says "The solution and the number of tests are right after much backtracking too."
  :given ((domains (some-domains :min 4 :min-values 2)) (rules (some-rules domains :min 3)))
  (expect (outcome (procura-retrocesso-simples (csp domains rules)))))

(case simple-on-a-puzzle :clause ret-9 :of procura-retrocesso-simples
  :says "A puzzle's CSP takes the number of tests that the rules lead to."
  (setf p (fill-a-pix->psr (grid "2.3" ".5." "3.3")))
  (expect (nth-value 1 (procura-retrocesso-simples p)) 31))
