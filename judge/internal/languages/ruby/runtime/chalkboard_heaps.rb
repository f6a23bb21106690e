# Stand-ins for the heaps of the algorithms gem.
module Containers
  # Holds values by their keys. The block says whether its first key comes out before its second.
  #
  # An entry is [key, value, gone]. One that is deleted stays in the tree until it reaches the top.
  class Heap
    attr_reader :size
    alias length size

    def initialize(keys = [], &before)
      @before = before || ->(a, b) { (a <=> b) == -1 }
      clear
      keys.each { |key| add(key, key) }
    end

    def empty? = @size.zero?
    def next = @entries[0]&.at(1)
    def next_key = @entries[0]&.first
    def has_key?(key) = !find(key).nil?

    def clear
      @entries = []
      @size = 0
      @by_key = nil
    end

    def push(key, value = key) = add(key, value)
    alias << push

    def pop = empty? ? nil : remove(@entries[0])
    alias next! pop

    def delete(key) = (entry = find(key)) && remove(entry)

    def change_key(key, new_key)
      return if key == new_key || !has_key?(key)
      raise "a key can only move towards the top of the heap" unless @before.call(new_key, key)

      [new_key, add(new_key, delete(key))]
    end

    def merge!(other)
      raise ArgumentError, "only a heap can be merged into a heap" unless other.is_a?(Heap)

      other.entries.reject(&:last).each { |key, value| add(key, value) }
      @size
    end

    protected

    attr_reader :entries

    private

    def add(key, value)
      raise ArgumentError, "a heap's key must not be nil" unless key

      entry = [key, value, false]
      at = @entries.size
      while at.positive? && @before.call(key, @entries[(at - 1) / 2][0])
        @entries[at] = @entries[(at - 1) / 2]
        at = (at - 1) / 2
      end
      @entries[at] = entry
      (@by_key[key] ||= []) << entry if @by_key
      @size += 1
      value
    end

    # Most solutions never look a key up, so the index is made for the first that does.
    def find(key)
      @by_key ||= @entries.group_by(&:first)
      entries = @by_key[key] or return
      entries.shift while entries[0]&.last
      entries[0]
    end

    def remove(entry)
      entry[2] = true
      @size -= 1
      while @entries[0]&.last
        last = @entries.pop
        sink(last) unless @entries.empty?
      end
      entry[1]
    end

    def sink(entry)
      at = 0
      while (child = (2 * at) + 1) < @entries.size
        child += 1 if child + 1 < @entries.size && @before.call(@entries[child + 1][0], @entries[child][0])
        break unless @before.call(@entries[child][0], entry[0])

        @entries[at] = @entries[child]
        at = child
      end
      @entries[at] = entry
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
