;;; A case runs its steps on the student's code. A value that you write is not evaluated.

(case no-items :clause run-1 :says "An empty list starts with no run."
  (expect (run-length '()) 0))

;;; A check is a case on many inputs. With no value written, EXPECT wants the model's.

(check first-run :clause run-1 :says "Only the items at the very start count."
  :given ((items (some-items)))
  (expect (run-length items)))

(check every-run :clause run-2 :says "Each run becomes its count and its item."
  :given ((items (some-items)))
  (expect (encode items)))

;;; Where several answers are right, say what makes one right. IT is the student's answer.

(check most-often :clause run-3 :says "No item occurs more often than the one returned." :trials 50
  :given ((items (some-items :min 1)))
  (expect-that (commonest items)
               (every (lambda (other) (<= (count other items) (count it items))) items)))

;;; A case may have several steps, in all of Common Lisp.

(check list-is-kept :clause run-3 :says "The list is the same after the call."
  :given ((items (some-items :min 1)))
  (setf copy (copy-list items))
  (commonest copy)
  (expect (equal copy items) t))
