;;; The model solution. Its sections follow statement.md.

;;;; Constraints

(defstruct constraint variables predicate)

(defun cria-restricao (variables predicate)
  (make-constraint :variables variables :predicate predicate))

(defun restricao-variaveis (constraint)
  (constraint-variables constraint))

(defun restricao-funcao-validacao (constraint)
  (constraint-predicate constraint))

(defun mentions-p (constraint variable)
  (member variable (restricao-variaveis constraint) :test #'equal))

;;;; CSPs

(defstruct csp variables constraints entries)

;; What a CSP knows of one variable.
(defstruct entry value domain constraints)

(defun entry (p variable)
  "An unknown variable gets a blank, since a student's code may ask about a cell off the grid."
  (or (gethash variable (csp-entries p)) (make-entry)))

(defun constraints-on (variable constraints)
  (remove-if-not (lambda (constraint) (mentions-p constraint variable)) constraints))

(defun cria-psr (variables domains constraints)
  (let ((entries (make-hash-table :test #'equal)))
    (loop for variable in variables
          for domain in domains
          do (setf (gethash variable entries)
                   (make-entry :domain domain :constraints (constraints-on variable constraints))))
    (make-csp :variables variables :constraints constraints :entries entries)))

(defun psr-adiciona-atribuicao! (p variable value)
  (setf (entry-value (entry p variable)) value))

(defun psr-remove-atribuicao! (p variable)
  (setf (entry-value (entry p variable)) nil))

(defun psr-altera-dominio! (p variable domain)
  (setf (entry-domain (entry p variable)) domain))

(defun psr-variaveis-todas (p)
  (csp-variables p))

(defun psr-variavel-valor (p variable)
  (entry-value (entry p variable)))

(defun psr-variavel-dominio (p variable)
  (entry-domain (entry p variable)))

(defun psr-variavel-restricoes (p variable)
  (entry-constraints (entry p variable)))

(defun psr-atribuicoes (p)
  (loop for variable in (psr-variaveis-todas p)
        for value = (psr-variavel-valor p variable)
        when value collect (cons variable value)))

(defun psr-variaveis-nao-atribuidas (p)
  (remove-if (lambda (variable) (psr-variavel-valor p variable)) (psr-variaveis-todas p)))

(defun psr-completo-p (p)
  (null (psr-variaveis-nao-atribuidas p)))

;;;; Consistency

(defun test-in-order (p constraints)
  (let ((failure (position-if-not (lambda (constraint)
                                    (funcall (restricao-funcao-validacao constraint) p))
                                  constraints)))
    (if failure
        (values nil (1+ failure))
        (values t (length constraints)))))

(defun supposing (p variable value function)
  "Calls FUNCTION while VARIABLE has VALUE, and then puts back what was there (CON-6)."
  (let ((earlier (psr-variavel-valor p variable)))
    (psr-adiciona-atribuicao! p variable value)
    (multiple-value-prog1 (funcall function)
      (if earlier
          (psr-adiciona-atribuicao! p variable earlier)
          (psr-remove-atribuicao! p variable)))))

(defun shared-constraints (p x y)
  (constraints-on y (psr-variavel-restricoes p x)))

(defun psr-consistente-p (p)
  (test-in-order p (csp-constraints p)))

(defun psr-variavel-consistente-p (p variable)
  (test-in-order p (psr-variavel-restricoes p variable)))

(defun psr-atribuicao-consistente-p (p variable value)
  (supposing p variable value (lambda () (psr-variavel-consistente-p p variable))))

(defun psr-atribuicoes-consistentes-arco-p (p x a y b)
  (flet ((test-shared () (test-in-order p (shared-constraints p x y))))
    (supposing p x a (lambda () (supposing p y b #'test-shared)))))

;;;; Backtracking

;; How many tests the current search has made. It has no value outside a search.
(declaim (special *tests*))

(defmacro counted (check)
  "The verdict of CHECK, whose tests are added to the total."
  `(multiple-value-bind (verdict tests) ,check
     (incf *tests* tests)
     verdict))

(defun backtrack (p choose &optional infer)
  "The scheme of RET-2. CHOOSE takes the CSP, and INFER also the variable just assigned."
  (let ((*tests* 0))
    (values (and (extend p choose infer) p) *tests*)))

(defun extend (p choose infer)
  "Completes P and is true, or leaves P as it was."
  (or (psr-completo-p p)
      (let ((variable (funcall choose p)))
        (loop for value in (psr-variavel-dominio p variable)
              thereis (and (counted (psr-atribuicao-consistente-p p variable value))
                           (try p variable value choose infer))))))

(defun try (p variable value choose infer)
  (psr-adiciona-atribuicao! p variable value)
  (let ((domains (and infer (open-domains p))))
    (or (and (or (null infer) (funcall infer p variable))
             (extend p choose infer))
        (undo p variable domains))))

(defun open-domains (p)
  (loop for variable in (psr-variaveis-nao-atribuidas p)
        collect (cons variable (psr-variavel-dominio p variable))))

(defun undo (p variable domains)
  (psr-remove-atribuicao! p variable)
  (loop for (other . domain) in domains do (psr-altera-dominio! p other domain)))

;;;; Choosing a variable

(defun first-with-least (key items)
  (let ((scores (mapcar key items)))
    (nth (position (reduce #'min scores) scores) items)))

(defun first-unassigned (p)
  (first (psr-variaveis-nao-atribuidas p)))

(defun degree (p variable)
  (flet ((open-other-p (other)
           (not (or (equal other variable) (psr-variavel-valor p other)))))
    (count-if (lambda (constraint) (some #'open-other-p (restricao-variaveis constraint)))
              (psr-variavel-restricoes p variable))))

(defun highest-degree (p)
  (first-with-least (lambda (variable) (- (degree p variable)))
                    (psr-variaveis-nao-atribuidas p)))

(defun fewest-values (p)
  (first-with-least (lambda (variable) (length (psr-variavel-dominio p variable)))
                    (psr-variaveis-nao-atribuidas p)))

;;;; Inference

(defun arcs-into (p y &optional except)
  (loop for x in (psr-variaveis-nao-atribuidas p)
        when (and (not (equal x y)) (not (equal x except)) (shared-constraints p x y))
          collect (list x y)))

(defun supported-p (p x a y)
  (let ((value (psr-variavel-valor p y)))
    (loop for b in (if value (list value) (psr-variavel-dominio p y))
          thereis (counted (psr-atribuicoes-consistentes-arco-p p x a y b)))))

(defun revise (p x y)
  "Drops the values of X that Y does not support, and is true if there were any."
  (let* ((domain (psr-variavel-dominio p x))
         (kept (loop for a in domain when (supported-p p x a y) collect a)))
    (psr-altera-dominio! p x kept)
    (not (equal kept domain))))

(defun forward-check (p variable)
  (loop for (x y) in (arcs-into p variable)
        do (revise p x y)
        always (psr-variavel-dominio p x)))

(defun maintain-arcs (p variable &optional (enqueue #'append))
  "ENQUEUE joins new arcs to the queue. The cases try each way that OPEN-9 allows."
  (loop with queue = (arcs-into p variable)
        while queue
        always (destructuring-bind (x y) (pop queue)
                 (when (revise p x y)
                   (setf queue (funcall enqueue queue (arcs-into p x y))))
                 (psr-variavel-dominio p x))))

;;;; The four searches

(defun procura-retrocesso-simples (p)
  (backtrack p #'first-unassigned))

(defun procura-retrocesso-grau (p)
  (backtrack p #'highest-degree))

(defun procura-retrocesso-fc-mrv (p)
  (backtrack p #'fewest-values #'forward-check))

(defun procura-retrocesso-mac-mrv (p)
  (backtrack p #'fewest-values #'maintain-arcs))

;;;; Puzzles. A cell is its row-major index.

(defun all-cells (puzzle)
  (loop for cell below (array-total-size puzzle) collect cell))

(defun cells-with-clues (puzzle)
  (remove-if-not (lambda (cell) (row-major-aref puzzle cell)) (all-cells puzzle)))

(defun block-around (puzzle cell)
  (multiple-value-bind (row column) (floor cell (array-dimension puzzle 1))
    (loop for y from (1- row) to (1+ row)
          nconc (loop for x from (1- column) to (1+ column)
                      when (array-in-bounds-p puzzle y x)
                        collect (array-row-major-index puzzle y x)))))

(defun cell-names (cells)
  (mapcar #'princ-to-string cells))

(defun clue-constraint (clue variables)
  (cria-restricao variables
                  (lambda (p)
                    (loop for variable in variables
                          for colour = (psr-variavel-valor p variable)
                          count (eql colour 1) into black
                          count (null colour) into undecided
                          finally (return (<= black clue (+ black undecided)))))))

(defun clue-constraints (puzzle)
  (loop for cell in (cells-with-clues puzzle)
        collect (clue-constraint (row-major-aref puzzle cell)
                                 (cell-names (block-around puzzle cell)))))

(defun fill-a-pix->psr (puzzle)
  (cria-psr (cell-names (all-cells puzzle))
            (loop repeat (array-total-size puzzle) collect (list 0 1))
            (clue-constraints puzzle)))

(defun psr->fill-a-pix (p rows columns)
  (let ((picture (make-array (list rows columns))))
    (loop for variable in (psr-variaveis-todas p)
          for cell from 0
          do (setf (row-major-aref picture cell) (psr-variavel-valor p variable)))
    picture))

(defun resolve-simples (puzzle)
  (let ((solved (procura-retrocesso-simples (fill-a-pix->psr puzzle))))
    (and solved
         (psr->fill-a-pix solved (array-dimension puzzle 0) (array-dimension puzzle 1)))))

;;;; The fast solver does without CSPs. It paints whatever a clue forces, and guesses only when
;;;; no clue forces anything.

;; BLACK and WHITE count the cells of each colour that the block still lacks.
(defstruct clue cells black white)

;; WATCHERS holds the clues over each cell, and TRAIL the painted cells, latest first.
(defstruct canvas picture watchers trail)

(defun puzzle-clues (puzzle)
  (loop for cell in (cells-with-clues puzzle)
        for cells = (block-around puzzle cell)
        for black = (row-major-aref puzzle cell)
        collect (make-clue :cells cells :black black :white (- (length cells) black))))

(defun blank-canvas (puzzle clues)
  (let ((watchers (make-array (array-total-size puzzle) :initial-element nil)))
    (dolist (clue clues)
      (dolist (cell (clue-cells clue))
        (push clue (aref watchers cell))))
    (make-canvas :picture (make-array (array-dimensions puzzle) :initial-element nil)
                 :watchers watchers)))

(defmacro colour-at (canvas cell)
  `(row-major-aref (canvas-picture ,canvas) ,cell))

(defun adjust-clues (canvas cell change)
  (dolist (clue (aref (canvas-watchers canvas) cell))
    (if (eql (colour-at canvas cell) 1)
        (incf (clue-black clue) change)
        (incf (clue-white clue) change))))

(defun paint-cell (canvas cell colour)
  "Paints CELL, and all that follows from it. False if that breaks a clue."
  (setf (colour-at canvas cell) colour)
  (push cell (canvas-trail canvas))
  (adjust-clues canvas cell -1)
  (obey-all canvas (aref (canvas-watchers canvas) cell)))

(defun obey-all (canvas clues)
  (loop for clue in clues
        always (cond ((or (minusp (clue-black clue)) (minusp (clue-white clue))) nil)
                     ((zerop (clue-black clue)) (paint-rest canvas clue 0))
                     ((zerop (clue-white clue)) (paint-rest canvas clue 1))
                     (t t))))

(defun paint-rest (canvas clue colour)
  (loop for cell in (clue-cells clue)
        always (or (colour-at canvas cell) (paint-cell canvas cell colour))))

(defun erase-back-to (canvas trail)
  (loop until (eq (canvas-trail canvas) trail)
        do (let ((cell (pop (canvas-trail canvas))))
             (adjust-clues canvas cell 1)
             (setf (colour-at canvas cell) nil))))

(defun blanks (clue)
  (+ (clue-black clue) (clue-white clue)))

(defun guess (canvas clues)
  "Finishes the picture. It guesses under the clue with fewest blanks, where mistakes show soon."
  (let ((unmet (remove 0 clues :key #'blanks))
        (trail (canvas-trail canvas)))
    (or (null unmet)
        (loop with cell = (find-if-not (lambda (cell) (colour-at canvas cell))
                                       (clue-cells (first-with-least #'blanks unmet)))
              for colour in '(0 1)
              thereis (and (paint-cell canvas cell colour) (guess canvas unmet))
              do (erase-back-to canvas trail)))))

(defun whiten-blanks (picture)
  (dolist (cell (all-cells picture) picture)
    (unless (row-major-aref picture cell)
      (setf (row-major-aref picture cell) 0))))

(defun resolve-best (puzzle)
  (let* ((clues (puzzle-clues puzzle))
         (canvas (blank-canvas puzzle clues)))
    (and (obey-all canvas clues)
         (guess canvas clues)
         (whiten-blanks (canvas-picture canvas)))))
