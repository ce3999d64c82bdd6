;;;; Replies to the grader: one JSON array a line, on a descriptor of their own, so that
;;;; nothing a submission prints can pass for a result.

(in-package :gabarito)

(defvar *replies* nil)

(defconstant +most-nodes+ 200000)
(defconstant +most-depth+ 30)

(defvar *nodes-left* 0)
(defvar *right-names* '() "What to call a mended structure, as (TYPE), or its slot, as (TYPE SLOT).")

(defmacro with-plain-printing (&body body)
  "Sets aside whatever the submission did to the printer and reader variables."
  `(with-standard-io-syntax
     (let ((*print-readably* nil) (*print-length* 12) (*print-level* 3))
       ,@body)))

(defun brief-text (object)
  "OBJECT as PRINC shows it, cut short, even when its own printer is broken."
  (let ((text (or (ignore-errors (with-plain-printing (princ-to-string object)))
                  "#<an object that cannot be printed>")))
    (if (> (length text) 600) (subseq text 0 600) text)))

(defun condition-text (condition)
  (let ((text (brief-text condition)))
    (if (and (typep condition 'end-of-file)
             (some (lambda (name) (search name text)) '("/dev/fd/0" "TERMINAL" "standard input" "STDIN")))
        "asked for keyboard input, as (read) does"
        text)))

(defun spend-nodes (count)
  (when (minusp (decf *nodes-left* count))
    (throw 'too-large nil)))

(defun plain-text-p (text)
  "Whether TEXT needs no escape. In CLISP, these three searches outrun any loop of ours."
  (not (or (find #\" text) (find #\\ text) (find-if-not #'graphic-char-p text)
           #+sbcl (find-if-not #'standard-char-p text))))

(defun write-text (text out)
  (spend-nodes (ash (length text) -3))
  (write-char #\" out)
  (if (plain-text-p text)
      (write-string text out)
      (loop for character across text
            for code = (char-code character)
            do (cond ((or (< code 32) (= code 34) (= code 92)) (format out "\\u~4,'0X" code))
                     ((<= #xD800 code #xDFFF) (write-char #\? out))
                     (t (write-char character out)))))
  (write-char #\" out))

(defun write-tagged (tag contents out depth)
  (write-char #\{ out)
  (write-text tag out)
  (write-char #\: out)
  (if (stringp contents) (write-text contents out) (write-items contents out depth))
  (write-char #\} out))

(defun write-items (items out depth)
  (write-char #\[ out)
  (do ((rest items (cdr rest))) ((null rest))
    (unless (eq rest items) (write-char #\, out))
    (write-value (car rest) out (1+ depth)))
  (write-char #\] out))

(defun write-cons (list out depth)
  (let ((end list) (count 0))
    (do () ((atom end))
      (spend-nodes 1)
      (setq end (cdr end) count (1+ count)))
    (if (null end)
        (write-items list out depth)
        (write-tagged "dotted" (nconc (ldiff list end) (list end)) out depth))))

(defun array-contents (array)
  "The dimensions of ARRAY, then its cells."
  (let ((dimensions (if (vectorp array) (list (length array)) (array-dimensions array)))
        (cells '()))
    (spend-nodes (reduce #'* dimensions))
    (dotimes (index (reduce #'* dimensions))
      (push (row-major-aref array index) cells))
    (cons dimensions (nreverse cells))))

(defun structure-contents (structure)
  "The name of STRUCTURE, then a name and a value for each slot."
  (flet ((right-name (&rest path)
           (or (cdr (assoc path *right-names* :test #'equal)) (first (last path)))))
    (let ((type (right-name (type-of structure))))
      (cons type (mapcan (lambda (slot) (list (right-name type slot) (slot-value structure slot)))
                         (class-slot-names (class-of structure)))))))

(defun write-value (value out depth)
  (when (> depth +most-depth+)
    (throw 'too-large nil))
  (typecase value
    (null (write-string "null" out))
    ((eql t) (write-string "true" out))
    (keyword (write-text (concatenate 'string ":" (symbol-name value)) out))
    (symbol (write-text (symbol-name value) out))
    (fixnum (write value :stream out :base 10 :radix nil :readably nil :pretty nil))
    (cons (write-cons value out depth))
    (string (write-tagged "string" value out depth))
    (array (write-tagged "array" (array-contents value) out depth))
    (real (write-tagged "number" (with-plain-printing (princ-to-string value)) out depth))
    (character (write-tagged "character" (string value) out depth))
    ((and structure-object (not hash-table) (not stream) (not package))
     (write-tagged "structure" (structure-contents value) out depth))
    (t (write-tagged "opaque" (brief-text value) out depth))))

(defun send (kind items)
  "Writes a reply, and returns false when ITEMS turn out circular or too large to end it."
  (let ((*nodes-left* +most-nodes+) (out *replies*))
    ;; The first newline ends any half line that was left behind, which the grader passes over.
    (write-string (load-time-value (format nil "~%[\":")) out)
    (write-string (symbol-name kind) out)
    (write-char #\" out)
    (catch 'too-large
      (dolist (item items)
        (write-char #\, out)
        (write-value item out 1))
      (write-line "]" out)
      (force-output out)
      t)))

(defun reply (kind &rest items)
  (send kind items))
