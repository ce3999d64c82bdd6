;;; BPGame: a fixture with two faults. Its backtracking is a search by layers.
;;;
;;; heuristica takes the distance in columns for the greater one.
;;; tirar looks for a goal only where the ball comes to rest.

(defvar *seed*)

(defun draw (n)
  (mod (setq *seed* (mod (* *seed* 48271) 2147483647)) n))

(defun crear-campo (rows columns)
  (make-array (list rows columns) :element-type 'bit :initial-element 1))

(defun place-one (field offset)
  (let* ((column (+ offset (draw 7)))
         (row (draw 9)))
    (if (or (zerop (aref field row column))
            (member (list row column) '((4 7) (3 13) (3 0)) :test #'equal))
        (place-one field offset)
        (setf (aref field row column) 0))))

(defun colocar-jugadores (n seed)
  (let ((field (crear-campo 9 14))
        (count (+ n (mod n 2)))
        (*seed* seed))
    (dotimes (index count field)
      (place-one field (if (< index (/ count 2)) 0 7)))))

(defun open-p (field row column)
  (and (< -1 row (array-dimension field 0))
       (< -1 column (array-dimension field 1))
       (eql (aref field row column) 1)))

(defun both-open-p (field from to)
  (= 2 (+ (apply #'aref field from) (apply #'aref field to))))

(defun tirar (field ball direction strength)
  (let ((next (mapcar #'+ ball direction)))
    (if (and (> strength 0) (apply #'open-p field next))
        (tirar field next direction (- strength 1))
        (list ball (cdr (assoc ball '(((3 13) . 1) ((3 0) . 2)) :test #'equal))))))

(defun ruta-backtracking (field from to)
  (when (both-open-p field from to)
    (do ((seen (list from))
         (layer (list (cons from ""))
                (loop for (cell . route) in layer
                      nconc (loop for (letter . step) in '(("U" -1 0) ("L" 0 -1) ("R" 0 1) ("D" 1 0))
                                  for next = (mapcar #'+ cell step)
                                  when (and (apply #'open-p field next)
                                            (not (member next seen :test #'equal)))
                                    do (push next seen)
                                    and collect (cons next (concatenate 'string route letter))))))
        ((or (null layer) (assoc to layer :test #'equal))
         (cdr (assoc to layer :test #'equal))))))

(defun heuristica (cell to)
  (+ (* 10 (abs (- (cadr cell) (cadr to))))
     (* 4 (abs (- (car cell) (car to))))))

(defstruct node cell g parent)

(defun cells-of (node)
  (and node (append (cells-of (node-parent node)) (list (node-cell node)))))

(defun rank (field node to)
  (+ (* (+ (node-g node) (heuristica (node-cell node) to)) (array-total-size field))
     (apply #'array-row-major-index field (node-cell node))))

(defun ruta-a-estrella (field from to)
  (let ((waiting (and (both-open-p field from to) (list (make-node :cell from :g 0))))
        (closed '()))
    (loop while waiting
          do (setf waiting (sort waiting #'< :key (lambda (node) (rank field node to))))
             (let ((node (pop waiting)))
               (when (equal (node-cell node) to)
                 (return (list (node-g node) (cells-of node))))
               (push (node-cell node) closed)
               (dolist (down '(-1 0 1))
                 (dolist (right '(-1 0 1))
                   (let* ((cell (mapcar #'+ (node-cell node) (list down right)))
                          (g (+ (node-g node) (if (zerop (* down right)) 10 14)))
                          (old (find cell waiting :key #'node-cell :test #'equal)))
                     (cond ((or (not (apply #'open-p field cell)) (member cell closed :test #'equal)))
                           ((null old) (push (make-node :cell cell :g g :parent node) waiting))
                           ((< g (node-g old)) (setf (node-g old) g (node-parent old) node))))))))))
