;;; The whole CSP

(case csp-test-count :clause con-1 :of psr-consistente-p
  :says "Every test counts, up to and including the first that fails."
  (expect (verdict (psr-consistente-p (csp '(("x" 0 1))))) (t :tests 0))
  (setf p (csp '(("x" 0 1) ("y" 0 1)) '((< "y" 2) (< "x" 1) (= "x" "y"))))
  (expect (verdict (psr-consistente-p p)) (t :tests 3))
  (psr-adiciona-atribuicao! p "x" 1)
  (expect (verdict (psr-consistente-p p)) (nil :tests 2)))

(check csp-verdict :clause con-2 :trials 15 :says "All the constraints are tested, in order."
  :given ((domains (some-domains)) (rules (some-rules domains)) (start (some-assignments domains)))
  (expect (verdict (psr-consistente-p (csp domains rules start)))))

(case csp-untouched :clause con-6 :of psr-consistente-p :says "Testing changes nothing."
  (setf p (csp '(("x" 0 1) ("y" 0 1)) '((< "y" 2) (< "x" 1)) '(("x" . 1))))
  (expect (verdict (psr-consistente-p p)) (nil :tests 2))
  (expect (verdict (psr-consistente-p p)) (nil :tests 2))
  (expect (contents p) ((("x" . 1)) (("y" 0 1)))))

;;; One variable

(case variable-test-count :clause con-1 :of psr-variavel-consistente-p
  :says "Only the variable's own constraints count, up to the first that fails."
  (setf p (csp '(("x" 0 1) ("y" 0 1) ("z" 0 1)) '((< "x" 1) (< "y" 2) (= "x" "y")) '(("x" . 1))))
  (expect (verdict (psr-variavel-consistente-p p "x")) (nil :tests 1))
  (expect (verdict (psr-variavel-consistente-p p "y")) (t :tests 2))
  (expect (verdict (psr-variavel-consistente-p p "z")) (t :tests 0)))

(check variable-verdict :clause con-3 :trials 15
  :says "The constraints on the variable are tested, in order."
  :given ((domains (some-domains :max 4)) (rules (some-rules domains))
          (start (some-assignments domains)) (v (some-variable domains)))
  (expect (verdict (psr-variavel-consistente-p (csp domains rules start) v))))

(case variable-untouched :clause con-6 :of psr-variavel-consistente-p
  :says "Testing a variable changes nothing."
  (setf p (csp '(("x" 0 1) ("y" 0 1)) '((<= "x" "y") (< "x" 1)) '(("x" . 1))))
  (expect (verdict (psr-variavel-consistente-p p "x")) (nil :tests 2))
  (expect (verdict (psr-variavel-consistente-p p "x")) (nil :tests 2))
  (expect (contents p) ((("x" . 1)) (("y" 0 1)))))

;;; A value that is only supposed

(case value-test-count :clause con-1 :of psr-atribuicao-consistente-p
  :says "The count stops at the first constraint that the value breaks."
  (setf p (csp '(("x" 0 1 2) ("y" 0 1)) '((< "x" 2) (< "x" 1))))
  (expect (verdict (psr-atribuicao-consistente-p p "x" 2)) (nil :tests 1))
  (expect (verdict (psr-atribuicao-consistente-p p "x" 1)) (nil :tests 2))
  (expect (verdict (psr-atribuicao-consistente-p p "x" 0)) (t :tests 2))
  (expect (verdict (psr-atribuicao-consistente-p p "y" 0)) (t :tests 0)))

(check value-verdict :clause con-4 :trials 20
  :says "The variable's constraints are tested as if it had that value."
  :given ((domains (some-domains :max 4)) (rules (some-rules domains))
          (start (some-assignments domains)) (v (some-variable domains)) (a (some-value v domains)))
  (expect (verdict (psr-atribuicao-consistente-p (csp domains rules start) v a))))

(case value-taken-back :clause con-6 :of psr-atribuicao-consistente-p
  :says "Pass or fail, the variable gets back the value it had, or none."
  (setf p (csp '(("x" 0 1 2) ("y" 0 1 2)) '((< "x" 2) (< "y" 2)) '(("x" . 0))))
  (psr-atribuicao-consistente-p p "x" 1)
  (psr-atribuicao-consistente-p p "y" 1)
  (expect (contents p) ((("x" . 0)) (("y" 0 1 2))))
  (psr-atribuicao-consistente-p p "x" 2)
  (psr-atribuicao-consistente-p p "y" 2)
  (expect (contents p) ((("x" . 0)) (("y" 0 1 2)))))

(check value-leaves-no-trace :clause con-6 :of psr-atribuicao-consistente-p :trials 12
  :says "The CSP is afterwards as it was before."
  :given ((domains (some-domains :max 3)) (rules (some-rules domains :max 3))
          (start (some-assignments domains)) (a (some-value "x" domains)))
  (setf p (csp domains rules start))
  (psr-atribuicao-consistente-p p "x" a)
  (expect (contents p)))

;;; A pair of values

(case arc-test-count :clause con-1 :of psr-atribuicoes-consistentes-arco-p
  :says "Only the constraints on both variables count, up to the first that fails."
  (setf p (csp '(("x" 0 1) ("y" 0 1) ("z" 0 1)) '((< "x" 0) (differ "y" "x") (< "x" "y"))))
  (expect (verdict (psr-atribuicoes-consistentes-arco-p p "x" 0 "y" 1)) (t :tests 2))
  (expect (verdict (psr-atribuicoes-consistentes-arco-p p "y" 0 "x" 1)) (nil :tests 2))
  (expect (verdict (psr-atribuicoes-consistentes-arco-p p "x" 0 "y" 0)) (nil :tests 1))
  (expect (verdict (psr-atribuicoes-consistentes-arco-p p "x" 0 "z" 0)) (t :tests 0)))

(case arc-sees-a-third :clause con-5 :says "A third variable keeps its value during the tests."
  (setf p (csp '(("x" 0 1) ("y" 0 1) ("z" 0 1)) '((sum 2 "x" "y" "z")) '(("z" . 1))))
  (expect (verdict (psr-atribuicoes-consistentes-arco-p p "x" 1 "y" 0)) (t :tests 1))
  (expect (verdict (psr-atribuicoes-consistentes-arco-p p "x" 1 "y" 1)) (nil :tests 1)))

(check arc-verdict :clause con-5 :trials 20
  :says "The shared constraints are tested as if the two variables had those values."
  :given ((domains (some-domains :min 2 :max 3)) (rules (some-rules domains))
          (start (some-assignments domains))
          (x (some-variable domains)) (a (some-value x domains))
          (y (some-variable (remove x domains :key #'first))) (b (some-value y domains)))
  (expect (verdict (psr-atribuicoes-consistentes-arco-p (csp domains rules start) x a y b))))

(check arc-taken-back :clause con-6 :of psr-atribuicoes-consistentes-arco-p :trials 25
  :says "Pass or fail, both variables get back the values they had, or none."
  :given ((domains (some-domains :min 2 :max 3 :min-values 2)) (rules (some-rules domains :max 3))
          (start (some-assignments domains))
          (a (some-value "x" domains)) (b (some-value "a" domains)))
  (setf p (csp domains rules start))
  (psr-atribuicoes-consistentes-arco-p p "x" a "a" b)
  (expect (contents p)))
