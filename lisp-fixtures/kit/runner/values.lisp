;;;; Comparing, copying and printing values.

(in-package :gabarito)

(defun slots-of (structure)
  (class-slot-names (class-of structure)))

(deftype record ()
  '(and structure-object (not hash-table) (not stream) (not package)))

(compiled
 (defun same-p (wanted actual)
   "Symbols are compared by name and arrays by their cells, and 1 is not 1.0. It follows WANTED,
so it ends on a circular value too."
   (flet ((shape (array)
            (if (vectorp array) (list (length array)) (array-dimensions array))))
     (loop while (and (consp wanted) (consp actual))
           unless (same-p (pop wanted) (pop actual))
             do (return-from same-p nil))
     (typecase wanted
       (symbol (and (symbolp actual)
                    (string= wanted actual)
                    (eq (keywordp wanted) (keywordp actual))))
       (string (and (stringp actual) (string= wanted actual)))
       (array (and (arrayp actual)
                   (equal (shape wanted) (shape actual))
                   (dotimes (index (array-total-size wanted) t)
                     (unless (same-p (row-major-aref wanted index) (row-major-aref actual index))
                       (return nil)))))
       (structure-object (same-structure-p wanted actual))
       (t (eql wanted actual))))))

(defun same-structure-p (wanted actual)
  (and (eq (class-of wanted) (class-of actual))
       (every (lambda (slot) (same-p (slot-value wanted slot) (slot-value actual slot)))
              (slots-of wanted))))

(defun deep-copy (value)
  (typecase value
    (cons (cons (deep-copy (car value)) (deep-copy (cdr value))))
    (string (copy-seq value))
    (vector (map 'vector #'deep-copy value))
    (array (let ((copy (make-array (array-dimensions value))))
             (dotimes (index (array-total-size value) copy)
               (setf (row-major-aref copy index) (deep-copy (row-major-aref value index))))))
    (record (let ((copy (copy-structure value)))
              (dolist (slot (slots-of value) copy)
                (setf (slot-value copy slot) (deep-copy (slot-value value slot))))))
    (t value)))

(defun printed (value &key (escape t))
  "VALUE on one line, even when it is circular or its own printer is broken."
  (flet ((text ()
           (with-plain-syntax
             (write-to-string value :escape escape :length 200 :level 6))))
    (multiple-value-bind (kind text) (guard #'text)
      (if (eq kind :value) (without-packages text) "#<?>"))))

(defun without-packages (text)
  "TEXT as the student would see it, with no sign that the cases have a package of their own."
  (dolist (prefix '("COMMON-LISP-USER::" "GABARITO-CASE::") text)
    (loop for start = (search prefix text)
          while start
          do (setq text (concatenate 'string (subseq text 0 start)
                                     (subseq text (+ start (length prefix))))))))

(defun trouble (kind condition)
  "What it means that GUARD returned KIND and CONDITION."
  (ecase kind
    (:memory (message :kit-memory))
    (:quit (message :kit-quit))
    (:debugger (message :kit-debugger))
    (:interrupted (message :kit-interrupted))
    (:error (if (and (typep condition 'end-of-file)
                     (typep (stream-error-stream condition) '(or two-way-stream concatenated-stream)))
                (message :kit-keyboard)
                (message :actual-error :message (condition-text condition))))))

(defun condition-text (condition)
  (cut (format nil "~{~A~^ ~}" (words (printed condition :escape nil))) 300))
