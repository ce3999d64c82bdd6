;;; What the cases are written with. Students choose their own representations, so a case holds a
;;; CSP as plain data, and builds it afresh through the student's functions:
;;;
;;;   (csp '(("x" 0 1 2) ("y" 0 1))          each variable, and its domain
;;;        '((< "x" "y") (sum 1 "x" "y"))    rules, which become constraints
;;;        '(("y" . 1)))                     assignments

;;;; Building a CSP

(defun holds-p (relation operands)
  "An unassigned operand is NIL. A sum waits for them all, and the rest judge those they have."
  (let ((known (remove nil operands)))
    (ecase relation
      (sum (or (not (equal known operands)) (= (first known) (reduce #'+ (rest known)))))
      (differ (equal known (remove-duplicates known)))
      ((< <= =) (or (null known) (apply relation known))))))

(defun rule->constraint (rule)
  (destructuring-bind (relation &rest operands) rule
    (cria-restricao (mapcar #'copy-seq (remove-if-not #'stringp operands))
                    (lambda (p)
                      (holds-p relation (loop for operand in operands
                                              collect (if (stringp operand)
                                                          (psr-variavel-valor p operand)
                                                          operand)))))))

(defun assign (p assignments)
  (loop for (variable . value) in assignments do (psr-adiciona-atribuicao! p variable value))
  p)

(defun csp (domains &optional rules assignments)
  "Every list is fresh (OPEN-3), and so is every name, which catches a comparison by EQ."
  (assign (cria-psr (loop for (variable) in domains collect (copy-seq variable))
                    (loop for (nil . domain) in domains collect (copy-list domain))
                    (mapcar #'rule->constraint rules))
          assignments))

;;;; Reading a CSP

(defun values-of (p domains)
  (loop for (variable) in domains collect (psr-variavel-valor p variable)))

(defun domains-of (p domains)
  (loop for (variable) in domains collect (cons variable (psr-variavel-dominio p variable))))

(defun assignments (p)
  "Sorted, since PSR-2 allows any order."
  (sort (copy-list (psr-atribuicoes p)) #'string< :key #'first))

(defun contents (p)
  "The assignments, and then the other variables with their domains (OPEN-4)."
  (list (assignments p) (domains-of p (mapcar #'list (psr-variaveis-nao-atribuidas p)))))

(defmacro verdict (check)
  "Unlike MULTIPLE-VALUE-LIST, this lets surplus values pass (OPEN-1)."
  `(multiple-value-bind (consistent tests) ,check
     (list consistent :tests tests)))

(defmacro outcome (search)
  `(multiple-value-bind (solved tests) ,search
     (list (and solved (assignments solved)) :tests tests)))

;;;; Random CSPs

(defun some-of (items &key (min 0) (max (length items)))
  "Different ITEMS, in any order."
  (flet ((take-one ()
           (let ((item (pick-one items)))
             (setf items (remove item items))
             item)))
    (pick-list #'take-one :min min :max (min max (length items)))))

(defun some-domain (&optional (min 1))
  (some-of '(0 1 2 3) :min min))

(defun some-domains (&key (min 1) (max 5) (min-values 1))
  "The names are out of alphabetical order, to catch code that sorts them."
  (mapcar #'cons
          '("x" "a" "y" "b" "z" "c")
          (pick-list (lambda () (some-domain min-values)) :min min :max max)))

(defun some-variable (domains)
  (first (pick-one domains)))

(defun some-value (variable domains)
  (pick-one (rest (assoc variable domains :test #'equal))))

(defun some-rule (domains)
  (let* ((size (min (length domains) (pick-one '(2 2 2 2 3 1))))
         (variables (some-of (mapcar #'first domains) :min size :max size))
         (relation (pick-one '(differ differ <= < sum =))))
    (cond ((eq relation 'sum) (list* 'sum (pick size (* 2 size)) variables))
          ((= size 1) (list relation (first variables) (pick 1 3)))
          (t (cons relation variables)))))

(defun some-rules (domains &key (min 0) (max 6))
  (remove-duplicates (pick-list (lambda () (some-rule domains)) :min min :max max) :test #'equal))

(defun some-assignments (domains &key (min 0) (max (length domains)))
  (loop for (variable . domain) in (some-of domains :min min :max max)
        collect (cons variable (pick-one domain))))

(defun sound-start (domains rules)
  "A few assignments that break no rule (OPEN-5)."
  (let ((start (some-assignments domains :max 2)))
    (assume (psr-consistente-p (csp domains rules start)))
    start))

;;;; Judging a search. These run beside the model, and may call any of its functions.

(defun keep-older (queue arcs)
  (remove-duplicates (append queue arcs) :test #'equal :from-end t))

(defun keep-newer (queue arcs)
  (remove-duplicates (append queue arcs) :test #'equal))

(defun one-mac-outcome-p (domains rules &optional start)
  "Whether the three queues that OPEN-9 allows all come to the same."
  (flet ((outcome-with (enqueue)
           (outcome (backtrack (csp domains rules start)
                               #'fewest-values
                               (lambda (p variable) (maintain-arcs p variable enqueue))))))
    (let ((both (outcome-with #'append)))
      (and (equal both (outcome-with #'keep-older))
           (equal both (outcome-with #'keep-newer))))))

(defun mac-start (domains rules)
  (let ((start (sound-start domains rules)))
    (assume (one-mac-outcome-p domains rules start))
    start))

(defun mac-rules (domains &optional (rules (some-rules domains :min 3)))
  (assume (one-mac-outcome-p domains rules))
  rules)

(defun rippling-rules (domains)
  "Inequalities around a triangle with a tail, where a domain tends to shrink more than once."
  (mac-rules domains (loop for pair in '(("x" "a") ("x" "y") ("a" "y") ("a" "b"))
                           collect (cons (pick-one '(< <=)) (some-of pair :min 2)))))

(defun settles-p (answer domains rules)
  "Whether ANSWER lists the assignments of a solution, or is NIL where there is none."
  (if answer
      (and (= (length answer) (length domains))
           (loop for (variable . domain) in domains
                 always (member (rest (assoc variable answer :test #'equal)) domain))
           (values (psr-consistente-p (csp domains rules answer))))
      (not (procura-retrocesso-simples (csp domains rules)))))

;;;; Grids

(defun tabulate (rows columns function)
  (let ((grid (make-array (list rows columns))))
    (dotimes (row rows grid)
      (dotimes (column columns)
        (setf (aref grid row column) (funcall function row column))))))

(defun grid (&rest rows)
  "An array from strings, with a dot for NIL."
  (tabulate (length rows) (length (first rows))
            (lambda (row column) (digit-char-p (char (nth row rows) column)))))

(defun draw-grid (value)
  (flet ((mark (cell) (typecase cell (null #\.) ((integer 0 9) (digit-char cell)) (t #\?))))
    (when (typep value '(array * 2))
      (loop for row below (array-dimension value 0)
            collect (coerce (loop for column below (array-dimension value 1)
                                  collect (mark (aref value row column)))
                            'string)))))

(defun transpose (grid)
  (tabulate (array-dimension grid 1) (array-dimension grid 0)
            (lambda (row column) (aref grid column row))))

(defun cells (grid)
  (loop for cell below (array-total-size grid) collect (row-major-aref grid cell)))

(defun neighbourhood (grid row column)
  (loop for y from (1- row) to (1+ row)
        nconc (loop for x from (1- column) to (1+ column)
                    when (array-in-bounds-p grid y x) collect (aref grid y x))))

;;;; A puzzle's CSP. Names and colours are the student's (OPEN-6), so a cell is known by its place
;;;; among the variables, and a colour by its place in the domain.

(defun by-columns-p ()
  "Which order the student chose (OPEN-7). By rows, this clue would be in the third cell."
  (let ((p (fill-a-pix->psr (grid "..1" "..." "..."))))
    (null (psr-variavel-restricoes p (third (psr-variaveis-todas p))))))

(defun paint (p colours)
  "Gives each variable in turn white for 0, black for 1, or nothing for NIL."
  (loop for variable in (copy-list (psr-variaveis-todas p))
        for colour in colours
        for value = (and colour (nth colour (psr-variavel-dominio p variable)))
        when value do (psr-adiciona-atribuicao! p variable value))
  p)

(defun painted (puzzle picture)
  "The CSP of PUZZLE, with its cells assigned as in PICTURE."
  (let ((colours (cells (if (by-columns-p) (transpose picture) picture))))
    (paint (fill-a-pix->psr puzzle) colours)))

(defun allows-p (puzzle picture)
  (and (psr-consistente-p (painted puzzle picture)) t))

(defun read-back (picture)
  "PICTURE, after a trip through a CSP. Clues everywhere let any cell be black (OPEN-8)."
  (destructuring-bind (rows columns) (array-dimensions picture)
    (psr->fill-a-pix (painted (tabulate rows columns (constantly 1)) picture) rows columns)))

(defun count-variables (p)
  (length (remove-duplicates (psr-variaveis-todas p) :test #'equal)))

(defun domain-sizes (p)
  "Of the cells that lie in a block (OPEN-8)."
  (loop for variable in (psr-variaveis-todas p)
        when (psr-variavel-restricoes p variable)
          collect (length (psr-variavel-dominio p variable))))

(defun blocks-by-cell (puzzle)
  "For each cell, the cells of each constraint on it. Cells are numbered from 0."
  (let* ((p (fill-a-pix->psr puzzle))
         (variables (psr-variaveis-todas p)))
    (flet ((numbers (constraint)
             (sort (loop for variable in (restricao-variaveis constraint)
                         collect (position variable variables :test #'equal))
                   #'<)))
      (loop for variable in variables
            collect (mapcar #'numbers (psr-variavel-restricoes p variable))))))

(defun by-rows-or-columns-p (answer function puzzle)
  "To go down the columns of a puzzle is to go along the rows of its transpose (OPEN-7)."
  (or (equal answer (funcall function puzzle))
      (equal answer (funcall function (transpose puzzle)))))

;;;; Random puzzles

(defun some-picture (max-side &key (min-side 2) (colours '(0 1)))
  "No side is shorter than 2 (OPEN-11)."
  (tabulate (pick min-side max-side) (pick min-side max-side)
            (lambda (row column)
              (declare (ignore row column))
              (pick-one colours))))

(defun clues-over (grid clue)
  "A puzzle of the shape of GRID. CLUE takes a block's contents, and gives a clue or NIL."
  (tabulate (array-dimension grid 0) (array-dimension grid 1)
            (lambda (row column) (funcall clue (neighbourhood grid row column)))))

(defun solvable-puzzle (picture)
  (clues-over picture (lambda (block) (and (pick-one '(nil t)) (count 1 block)))))

(defun any-puzzle (picture)
  "Most of its clues fit PICTURE, but some are anything that their block could hold (OPEN-11)."
  (clues-over picture (lambda (block)
                        (pick-one (list nil nil nil (count 1 block) (count 1 block)
                                        (pick 0 (length block)))))))

(defun zeros-and-nines (picture)
  (clues-over picture
              (lambda (block) (pick-one (if (= (length block) 9) '(nil 9 9) '(nil nil 0))))))

(defun quick (puzzle)
  "PUZZLE, if even a slow CSP gets through its plain search in time."
  (assume (< (nth-value 1 (procura-retrocesso-simples (fill-a-pix->psr puzzle))) 600))
  puzzle)

;;;; Judging a solution. Any that fits the clues will do (OPEN-10).

(defun solves-p (picture puzzle)
  (and (arrayp picture)
       (equal (array-dimensions picture) (array-dimensions puzzle))
       (subsetp (cells picture) '(0 1))
       (every (lambda (clue black) (or (null clue) (= clue black)))
              (cells puzzle)
              (cells (clues-over picture (lambda (block) (count 1 block)))))))

(defun answers-p (answer puzzle)
  (if answer (solves-p answer puzzle) (null (resolve-best puzzle))))
