;;;; Pictures side by side. A picture is (:TITLE title :AXES axes :ROWS rows), top row first, and
;;;; may have :AGAINST, the picture that its cells are compared with.

(in-package :gabarito)

(defun drawn (value title)
  "The picture of VALUE, if the assignment has a way to draw it."
  (let ((drawer (first (setting :drawer))))
    (multiple-value-bind (kind rows)
        (guard (lambda ()
                 (let ((rows (funcall (find-symbol drawer "GABARITO-CASE") value)))
                   (mapcar #'string (if (stringp rows) (split rows #\Newline) rows)))))
      (and drawer (eq kind :value) rows (list :title title :axes (setting :axes) :rows rows)))))

(defun height (picture)
  (length (getf picture :rows)))

(defun width (picture)
  (reduce #'max (getf picture :rows) :key #'length :initial-value 0))

(defun cell (picture row column)
  "ROW is counted from the bottom."
  (let ((line (nth row (reverse (getf picture :rows)))))
    (if (< column (length line)) (char line column) #\.)))

(defun row-text (picture row)
  "Cells that differ are in brackets."
  (let ((other (getf picture :against)) (width (width picture)))
    (flet ((differs-p (column)
             (and other (< -1 column width)
                  (char/= (cell picture row column) (cell other row column)))))
      (format nil "~{~A~}"
              (loop for column to width
                    collect (cond ((eq (differs-p (1- column)) (differs-p column)) " ")
                                  ((differs-p column) "[")
                                  (t "]"))
                    when (< column width)
                      collect (cell picture row column))))))

(defun row-name (picture row)
  (ecase (getf picture :axes)
    (:upward row)
    (:downward (- (height picture) row 1))
    (:chess (1+ row))))

(defun column-names (picture)
  (let ((names (if (eq (getf picture :axes) :chess) "abcdefghij" "0123456789")))
    (format nil "~{ ~A~}" (loop for column below (width picture)
                                collect (char names (mod column 10))))))

(defun room-for (picture)
  (1+ (max (* 2 (width picture)) (length (getf picture :title)))))

(defun band (pictures)
  "The lines that show PICTURES in one row. A colon stands for rows like those around it."
  (let* ((height (reduce #'max pictures :key #'height))
         (tallest (find height pictures :key #'height)))
    (flet ((across (text-of)
             (format nil "~{~A~^ ~}" (loop for picture in pictures
                                           collect (padded (funcall text-of picture)
                                                           (room-for picture))))))
      (let ((rows (loop for row below height
                        collect (across (lambda (picture) (row-text picture row))))))
        (flet ((inside-run-p (row)
                 (and (< 0 row (1- height))
                      (= (count (nth row rows) rows :start (1- row) :end (+ row 2) :test #'string=)
                         3))))
          `(,(format nil "    ~A" (across (lambda (picture) (getf picture :title))))
            ,@(loop for row from (1- height) downto 0
                    if (not (and (inside-run-p row)
                                 (or (inside-run-p (1- row)) (inside-run-p (1+ row)))))
                      collect (format nil "~2D ~A" (row-name tallest row) (nth row rows))
                    else unless (inside-run-p (1+ row))
                           collect " :")
            ,(format nil "   ~A" (across #'column-names))))))))

(defun show-pictures (scene pair indent)
  "Shows the input, and the expected and actual values: on one band if they fit the console."
  (let ((all (append scene pair)))
    (dolist (pictures (if (<= (+ indent 2 (length all) (reduce #'+ all :key #'room-for)) +width+)
                          (list all)
                          (list scene pair)))
      (when pictures
        (dolist (line (band pictures))
          (show line indent))))))
