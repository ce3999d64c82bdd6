(case constraint-keeps-its-parts :clause res-1
  :says "A constraint holds the variables and the predicate that it was made from."
  (setf r (cria-restricao (list "x" "y") #'identity))
  (expect (restricao-variaveis r) ("x" "y"))
  (expect (eq (restricao-funcao-validacao r) #'identity) t))

(case constraints-are-separate :clause res-1 :says "A new constraint leaves an older one alone."
  (setf older (cria-restricao (list "x") #'identity))
  (cria-restricao (list "y") #'null)
  (expect (restricao-variaveis older) ("x"))
  (expect (eq (restricao-funcao-validacao older) #'identity) t))

(case variables-unsorted :clause res-2 :of restricao-variaveis :says "The variables are not sorted."
  (expect (restricao-variaveis (cria-restricao (list "y" "z" "x") #'identity)) ("y" "z" "x")))

(check constraint-variables :clause res-2 :of restricao-variaveis :trials 8
  :says "The variables come back in the order in which they were given."
  :given ((variables (some-of '("x" "a" "y" "long name") :min 1)))
  (expect (restricao-variaveis (cria-restricao (copy-list variables) #'identity))))

(case constraint-predicate :clause res-2 :of restricao-funcao-validacao
  :says "The predicate comes back as the same object."
  (setf predicate (constantly t))
  (expect (eq (restricao-funcao-validacao (cria-restricao (list "x") predicate)) predicate) t)
  (expect (eq (restricao-funcao-validacao (cria-restricao (list "x" "y") #'null)) #'null) t))
