# LeetCode has the algorithms gem, as Ruby has no heap. Where it is not installed, these stand in for its heaps.
begin
  require "algorithms"
rescue LoadError
  $LOADED_FEATURES << "algorithms.rb" # for a solution that requires it too

  module Containers
    # Holds values by their keys. The block says whether its first key comes out before its second.
    class Heap
      def initialize(keys = [], &before)
        @before = before || ->(a, b) { (a <=> b) == -1 }
        @pairs = []
        keys.each { |key| push(key) }
      end

      def size = @pairs.size
      alias length size
      def empty? = @pairs.empty?
      def next = @pairs[0]&.last
      def next_key = @pairs[0]&.first
      def has_key?(key) = @pairs.any? { |pair| pair[0] == key }

      def clear
        @pairs.clear
        nil
      end

      def push(key, value = key)
        raise ArgumentError, "a heap's key must not be nil" unless key

        at = @pairs.size
        while at.positive? && @before.call(key, @pairs[(at - 1) / 2][0])
          @pairs[at] = @pairs[(at - 1) / 2]
          at = (at - 1) / 2
        end
        @pairs[at] = [key, value]
        value
      end
      alias << push

      def pop
        first = @pairs[0]
        last = @pairs.pop
        sink(last) unless empty?
        first&.last
      end
      alias next! pop

      private

      def sink(pair)
        at = 0
        while (child = (2 * at) + 1) < size
          child += 1 if child + 1 < size && @before.call(@pairs[child + 1][0], @pairs[child][0])
          break unless @before.call(@pairs[child][0], pair[0])

          @pairs[at] = @pairs[child]
          at = child
        end
        @pairs[at] = pair
      end
    end

    class MinHeap < Heap
      def initialize(keys = []) = super(keys) { |a, b| (a <=> b) == -1 }
      alias min next
      alias min! pop
    end

    class MaxHeap < Heap
      def initialize(keys = []) = super(keys) { |a, b| (a <=> b) == 1 }
      alias max next
      alias max! pop
    end

    # The highest priority comes out first, unless the block says otherwise.
    class PriorityQueue < Heap
      def initialize(&before) = super([], &(before || ->(a, b) { (a <=> b) == 1 }))
      def push(value, priority) = super(priority, value)
      alias has_priority? has_key?
    end
  end
end
