;;;; Reading files, whatever editor wrote them.

(in-package :gabarito)

(defvar *home* nil "The folder of tests.lisp.")

(defmacro with-plain-syntax (&body body)
  "Sets aside whatever the student's file did to the reader and the printer."
  `(with-standard-io-syntax
     (let ((*print-readably* nil)
           (*package* (or (find-package "GABARITO-CASE") *package*))
           #+clisp (custom:*pprint-first-newline* nil))
       ,@body)))

(defun file-bytes (file)
  (with-open-file (in file :element-type '(unsigned-byte 8))
    (let ((bytes (make-array (file-length in) :element-type '(unsigned-byte 8))))
      (read-sequence bytes in)
      bytes)))

(defun file-text (file)
  "The text of FILE, with no byte order mark and with plain line ends."
  (let* ((bytes (file-bytes file))
         (text (cond ((eql (mismatch #(#xEF #xBB #xBF) bytes) 3) (decode-any (subseq bytes 3)))
                     ((eql (mismatch #(#xFF #xFE) bytes) 2) (decode (subseq bytes 2) :utf-16le))
                     (t (decode-any bytes)))))
    (if (find #\Newline text)
        (remove #\Return text)
        (substitute #\Newline #\Return text))))

(defun decode-any (bytes)
  (or (ignore-errors (decode bytes :utf-8)) (decode bytes :latin-1)))

(defun unescaped (text)
  "The kit's files are ASCII. In them, an ampersand, a # and a code stand for any other character."
  (with-output-to-string (out)
    (loop with start = 0
          for mark = (position #\& text :start start)
          do (write-string text out :start start :end mark)
          while mark
          do (if (eql (char text (1+ mark)) #\#)
                 (let ((end (position #\; text :start mark)))
                   (write-char (code-char (parse-integer text :start (+ mark 2) :end end)) out)
                   (setq start (1+ end)))
                 (progn (write-char #\& out)
                        (setq start (1+ mark)))))))

(defun kit-file (name &rest folders)
  (merge-pathnames (make-pathname :directory `(:relative "kit" ,@folders)
                                  :name (format nil "~D" name) :type "lisp")
                   *home*))

(defun kit-text (file)
  (unescaped (decode (file-bytes file) :latin-1)))

(defun read-structure (stream character number)
  "#S, or the list after it when the student has not defined such a structure."
  (declare (ignore character number))
  (let ((list (read stream t nil t)))
    (or (ignore-errors (with-plain-syntax (read-from-string (format nil "#S~S" list))))
        list)))

(defun kit-data (name &rest folders)
  "The forms of one of the kit's files."
  (with-input-from-string (in (kit-text (apply #'kit-file name folders)))
    (with-plain-syntax
      (let ((*readtable* (copy-readtable nil)))
        (set-dispatch-macro-character #\# #\S #'read-structure)
        (loop for form = (read in nil in)
              until (eq form in)
              collect form)))))

(defun split (text separator)
  (loop for start = 0 then (1+ end)
        for end = (position separator text :start start)
        collect (subseq text start end)
        while end))

(defun words (text)
  (remove "" (split (substitute #\Space #\Newline text) #\Space) :test #'string=))

(defun cut (text most)
  (if (> (length text) most) (format nil "~A..." (subseq text 0 (- most 3))) text))
