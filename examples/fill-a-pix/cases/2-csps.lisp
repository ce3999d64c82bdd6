;;; Each case uses as few functions as it can, which helps to tell whose fault a failure is.

(check new-csp :clause psr-1 :trials 10
  :says "In a new CSP, each variable has its own domain and no value."
  :given ((domains (some-domains)))
  (setf p (csp domains))
  (expect (domains-of p domains))
  (expect (values-of p domains)))

(check new-csp-spares-others :clause psr-11 :trials 8
  :says "Making a CSP does not disturb one with the same variables."
  :given ((domains (some-domains)) (start (some-assignments domains)) (others (some-domains)))
  (setf p (csp domains '() start)
        q (csp others))
  (expect (contents p))
  (expect (contents q)))

(case changes-stay-in-one-csp :clause psr-11
  :says "Changing a CSP does not change one with the same variables."
  (setf p (csp '(("x" 0 1) ("y" 0 1)) '((< "x" "y")))
        q (csp '(("x" 0 1) ("y" 0 1))))
  (psr-adiciona-atribuicao! q "x" 1)
  (psr-altera-dominio! q "y" (list 1))
  (expect (psr-variavel-valor p "x") nil)
  (expect (psr-variavel-dominio p "y") (0 1))
  (expect (length (psr-variavel-restricoes p "x")) 1))

;;; Writing

(case assignment-replaces :clause psr-7 :says "A second value takes the place of the first."
  (setf p (csp '(("x" red green) ("y" red green))))
  (psr-adiciona-atribuicao! p "x" 'red)
  (psr-adiciona-atribuicao! p "x" 'green)
  (expect (psr-variavel-valor p "x") green)
  (expect (contents p) ((("x" . green)) (("y" red green)))))

(case assignment-may-break-a-rule :clause psr-7 :says "A value that breaks a constraint is kept."
  (setf p (csp '(("x" 0 1)) '((< "x" 1))))
  (psr-adiciona-atribuicao! p "x" 1)
  (expect (psr-variavel-valor p "x") 1))

(check latest-values :clause psr-7 :trials 12 :says "Each variable has the last value it was given."
  :given ((domains (some-domains))
          (changes (append (some-assignments domains) (some-assignments domains))))
  (expect (values-of (assign (csp domains) changes) domains)))

(case removal-forgets-every-value :clause psr-8
  :says "After a removal the variable is as it was at first, however many values it has had."
  (setf p (csp '(("x" 0 1) ("y" 0 1)) '() '(("x" . 0) ("x" . 1))))
  (psr-remove-atribuicao! p "x")
  (expect (contents p) (nil (("x" 0 1) ("y" 0 1))))
  (psr-remove-atribuicao! p "x")
  (expect (contents p) (nil (("x" 0 1) ("y" 0 1)))))

(check removal :clause psr-8 :trials 15
  :says "The variable ends up with no value, and the others keep theirs."
  :given ((domains (some-domains)) (start (some-assignments domains)) (v (some-variable domains)))
  (setf p (csp domains '() start))
  (psr-remove-atribuicao! p v)
  (expect (values-of p domains))
  (expect (psr-variaveis-nao-atribuidas p)))

(case shared-domain :clause psr-9
  :says "Two variables that began with one list do not share a change."
  (setf bits (list 0 1)
        p (cria-psr (list "x" "y") (list bits bits) '()))
  (psr-altera-dominio! p "x" (list 1))
  (expect (psr-variavel-dominio p "x") (1))
  (expect (psr-variavel-dominio p "y") (0 1)))

(case domain-empties-and-grows :clause psr-9 :says "The new domain may be empty, or larger."
  (setf p (csp '(("x" 0 1))))
  (psr-altera-dominio! p "x" '())
  (expect (psr-variavel-dominio p "x") nil)
  (psr-altera-dominio! p "x" (list 2 1 0))
  (expect (psr-variavel-dominio p "x") (2 1 0)))

(check new-domain :clause psr-9 :trials 10 :says "That variable's domain changes, and no other."
  :given ((domains (some-domains)) (v (some-variable domains)) (domain (some-domain)))
  (setf p (csp domains))
  (psr-altera-dominio! p v (copy-list domain))
  (expect (domains-of p domains)))

;;; Reading

(case assigned-variables-stay :clause psr-3 :of psr-variaveis-todas
  :says "A variable keeps its place in the list when it gets a value."
  (expect (psr-variaveis-todas (csp '(("y" 0) ("z" 0) ("x" 0)) '() '(("z" . 0)))) ("y" "z" "x")))

(check all-variables :clause psr-3 :of psr-variaveis-todas :trials 10
  :says "Every variable is listed, in order, with a value or without."
  :given ((domains (some-domains)) (start (some-assignments domains)))
  (expect (psr-variaveis-todas (csp domains '() start))))

(case no-value-yet :clause psr-4 :says "A variable that was never assigned has the value NIL."
  (expect (psr-variavel-valor (csp '(("x" 0))) "x") nil))

(check value :clause psr-4 :trials 12 :says "The value is the one that was assigned, or else NIL."
  :given ((domains (some-domains)) (start (some-assignments domains)) (v (some-variable domains)))
  (expect (psr-variavel-valor (csp domains '() start) v)))

(case names-that-overlap :clause psr-5 :says "Names are compared in full."
  (setf p (csp '(("x10" red) ("x1" green blue) ("x" 0))))
  (expect (psr-variavel-dominio p "x1") (green blue))
  (expect (psr-variavel-dominio p "x") (0)))

(check domain :clause psr-5 :trials 10 :says "The domain is the variable's own, in its order."
  :given ((domains (some-domains)) (v (some-variable domains)))
  (expect (psr-variavel-dominio (csp domains) v)))

(case constraints-on-the-same-variables :clause psr-6
  :says "Two constraints on the same variables are both listed, the earlier first."
  (setf yes (constantly t)
        no (constantly nil)
        p (cria-psr (list "x" "y") (list (list 0) (list 0))
                    (list (cria-restricao (list "x") yes) (cria-restricao (list "x") no))))
  (expect (equal (mapcar #'restricao-funcao-validacao (psr-variavel-restricoes p "x"))
                 (list yes no))
          t)
  (expect (psr-variavel-restricoes p "y") nil))

(check constraints-on-a-variable :clause psr-6 :trials 15
  :says "The constraints that mention the variable are listed, in order."
  :given ((domains (some-domains)) (rules (some-rules domains)) (v (some-variable domains)))
  (expect (mapcar #'restricao-variaveis (psr-variavel-restricoes (csp domains rules) v))))

(case no-assignments :clause psr-2 :says "A new CSP has no assignments."
  (expect (psr-atribuicoes (csp '(("x" 0 1)))) nil))

(check assignment-pairs :clause psr-2 :trials 12
  :says "There is one (variable . value) for each assigned variable."
  :given ((domains (some-domains)) (start (some-assignments domains)))
  (expect (assignments (csp domains '() start))))

(case back-in-its-place :clause psr-3 :of psr-variaveis-nao-atribuidas
  :says "A variable that loses its value is listed where it was at first."
  (setf p (csp '(("y" 0) ("z" 0) ("x" 0)) '() '(("z" . 0))))
  (expect (psr-variaveis-nao-atribuidas p) ("y" "x"))
  (psr-remove-atribuicao! p "z")
  (expect (psr-variaveis-nao-atribuidas p) ("y" "z" "x")))

(check unassigned-variables :clause psr-3 :of psr-variaveis-nao-atribuidas :trials 15
  :says "The variables without a value are listed, in order."
  :given ((domains (some-domains)) (start (some-assignments domains)))
  (expect (psr-variaveis-nao-atribuidas (csp domains '() start))))

(case complete-but-wrong :clause psr-10 :says "A CSP can be complete and break a constraint."
  (setf p (csp '(("x" 0 1) ("y" 0 1)) '((< "x" "y")) '(("x" . 0) ("x" . 1))))
  (expect (psr-completo-p p) nil)
  (psr-adiciona-atribuicao! p "y" 0)
  (expect (psr-completo-p p) t))

(check complete :clause psr-10 :trials 12 :says "A CSP is complete when no variable lacks a value."
  :given ((domains (some-domains :max 3)) (start (some-assignments domains)))
  (expect (psr-completo-p (csp domains '() start))))
