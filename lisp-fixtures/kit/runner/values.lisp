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
       (structure-object
        (and (eq (class-of wanted) (class-of actual))
             (every (lambda (slot) (same-p (slot-value wanted slot) (slot-value actual slot)))
                    (slots-of wanted))))
       (t (eql wanted actual))))))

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

(defun printed (value &key (escape t) (length 200) (level 6))
  "VALUE on one line, even when it is circular or its own printer is broken."
  (flet ((text ()
           (with-plain-syntax
             (write-to-string value :escape escape :length length :level level))))
    (multiple-value-bind (kind text) (guard #'text)
      (if (eq kind :value) (without-packages text) "#<?>"))))

(defun without-packages (text)
  "TEXT as the student would see it, with no sign that the cases have a package of their own."
  (dolist (prefix '("COMMON-LISP-USER::" "GABARITO-CASE::") text)
    (loop for start = (search prefix text)
          while start
          do (setq text (concatenate 'string (subseq text 0 start)
                                     (subseq text (+ start (length prefix))))))))

(defun keyboard-error-p (condition)
  (and (typep condition 'end-of-file)
       (typep (stream-error-stream condition) '(or two-way-stream concatenated-stream))))

(defun trouble (kind condition)
  "What it means that GUARD returned KIND and CONDITION."
  (ecase kind
    (:memory (message :kit-memory))
    (:timeout (message :kit-timeout))
    (:quit (message :kit-quit))
    (:debugger (message :kit-debugger))
    (:interrupted (message :kit-interrupted))
    (:error (if (keyboard-error-p condition)
                (message :kit-keyboard)
                (message :actual-error :message (condition-text condition))))))

(defun condition-text (condition)
  (let* ((text (format nil "~{~A~^ ~}" (words (printed condition :escape nil :length 4 :level 3))))
         ;; CLISP first names the stream, which is one of the kit's.
         (stream-end (and (eql (search "READ from #<" text) 0) (search ">: " text))))
    (cut (if stream-end (subseq text (+ stream-end 3)) text) 300)))
