;;; Functions that every case may call. Those that a failed case uses are pasted
;;; into the form that reproduces the failure, so each stays a few lines long.
;;;
;;; A picture is a list of rows of # and ., top row first and row 0 last. An
;;; integer repeats the row after it: ("#........." 16 "..........") has one
;;; cell, in row 16.

;; The rows of PICTURE, each written out.
(defun expand-rows (picture)
  (cond ((null picture) nil)
        ((integerp (car picture))
         (append (make-list (car picture) :initial-element (cadr picture))
                 (expand-rows (cddr picture))))
        (t (cons (car picture) (expand-rows (cdr picture))))))

;; LINES, with a count for each run of three or more.
(defun compress-rows (lines)
  (do ((others lines (cdr others))
       (run 0 (1+ run)))
      ((not (and others (equal (car others) (car lines))))
       (cond ((null lines) nil)
             ((< run 3) (cons (car lines) (compress-rows (cdr lines))))
             (t (list* run (car lines) (compress-rows others)))))))

;; Calls VISIT with the row and column of each # of PICTURE, from the bottom up.
(defun each-cell (picture visit)
  (let ((y 0))
    (dolist (line (reverse (expand-rows picture)))
      (dotimes (x 10)
        (when (eql (char line x) #\#) (funcall visit y x)))
      (incf y))))

;; The picture that has the character (MARK row column) in each cell, or . for NIL.
(defun draw-cells (mark)
  (let ((lines nil))
    (dotimes (y 18)
      (push (copy-seq "..........") lines)
      (dotimes (x 10)
        (let ((character (funcall mark y x)))
          (when character (setf (char (car lines) x) character)))))
    (do () ((not (equal (car lines) "..........")) (compress-rows lines))
      (pop lines))))

;; A new board that looks like PICTURE.
(defun board (&rest picture)
  (let ((b (cria-tabuleiro)))
    (each-cell picture (lambda (y x) (tabuleiro-preenche! b y x)))
    b))

;; A new 18 by 10 array that looks like PICTURE.
(defun grid (&rest picture)
  (let ((a (make-array '(18 10) :initial-element nil)))
    (each-cell picture (lambda (y x) (setf (aref a y x) t)))
    a))

;; The picture of the board B, without the empty rows above its stack.
(defun rows (b)
  (draw-cells (lambda (y x) (and (tabuleiro-preenchido-p b y x) #\#))))

;; The same for an 18 by 10 array, with ? where it holds neither T nor NIL.
(defun grid-rows (a)
  (if (and (arrayp a) (equal (array-dimensions a) '(18 10)))
      (draw-cells (lambda (y x) (case (aref a y x) ((t) #\#) ((nil) nil) (otherwise #\?))))
      a))

;; For the students' kit: the rows to draw for a picture or an 18 by 10 array, or else NIL.
(defun drawing (value)
  (let ((lines (expand-rows (grid-rows value))))
    (and (every (lambda (line) (and (stringp line) (= (length line) 10))) lines)
         (or lines '("..........")))))

;; The height of each column of the board B.
(defun heights (b)
  (mapcar (lambda (x) (tabuleiro-altura-coluna b x)) '(0 1 2 3 4 5 6 7 8 9)))

;; The numbers of its full rows.
(defun full-rows (b)
  (remove-if-not (lambda (y) (tabuleiro-linha-completa-p b y))
                 '(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17)))

;; A new array for a shape written bottom row first, such as "##./.##".
(defun shape (text)
  (let* ((width (or (position #\/ text) (length text)))
         (a (make-array (list (1+ (count #\/ text)) width) :initial-element nil)))
    (dotimes (y (array-dimension a 0) a)
      (dotimes (x width)
        (setf (aref a y x) (char= (char text (+ (* y (1+ width)) x)) #\#))))))

;; The inverse of SHAPE.
(defun shape-text (a)
  (let ((marks nil))
    (dotimes (y (array-dimension a 0) (coerce (reverse (cdr marks)) 'string))
      (dotimes (x (array-dimension a 1)) (push (if (aref a y x) #\# #\.) marks))
      (push #\/ marks))))

;; ACTIONS as ((0 "##/##") (1 "##/##") ...). What is not an action stays as it is.
(defun moves (actions)
  (flet ((move (a)
           (if (and (consp a) (arrayp (cdr a)) (= (length (array-dimensions (cdr a))) 2))
               (list (car a) (shape-text (cdr a)))
               a)))
    (if (listp actions) (mapcar #'move actions) actions)))

;; The problem of searching TREE. A state is a node, (name cost h goal-p child ...),
;; whose cost is that of the whole path to it. An action is the name of a child.
(defun tree-problem (tree)
  (make-problema :estado-inicial tree
                 :solucao (lambda (node) (nth 3 node))
                 :accoes (lambda (node) (mapcar #'car (subseq node 4)))
                 :resultado (lambda (node name) (assoc name (subseq node 4)))
                 :custo-caminho (lambda (node) (nth 1 node))))

;; The heuristic that goes with TREE-PROBLEM.
(defun tree-h (node)
  (nth 2 node))

;; The problem of searching GRAPH from its first state. GRAPH has a row for each,
;; (state cost goal-p next-state ...), and an action is (to next-state).
(defun graph-problem (graph)
  (flet ((row (state) (assoc state graph :test #'equal)))
    (make-problema :estado-inicial (caar graph)
                   :solucao (lambda (state) (third (row state)))
                   :accoes (lambda (state)
                             (mapcar (lambda (next) (list 'to next)) (cdddr (row state))))
                   :resultado (lambda (state action) (and state (second action)))
                   :custo-caminho (lambda (state) (second (row state))))))
